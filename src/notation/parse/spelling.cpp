#include "notation/parse/spelling.hpp"

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::syntax {

bool is_die_letter(char letter) {
    return std::string_view("dkwt").find(lower(letter)) != std::string_view::npos;
}

bool starts_with_die(std::string_view text) {
    return text.size() > 1 && is_die_letter(text[0]) &&
           (is_digit(text[1]) || text[1] == '(' || text[1] == '%' || text[1] == '{');
}

bool is_modifiers(std::string_view word) {
    constexpr auto modifiers = spelled("kh", "kl", "k", "dh", "dl", "d", "ro", "r", "min", "max", "f");
    while (!word.empty()) {
        if (std::ranges::none_of(modifiers,
                                 [&](std::string_view modifier) { return consume(word, modifier); }))
            return false;
        word.remove_prefix(digits_at(word));
    }
    return true;
}

bool reads_as_dice(std::string_view word) {
    if (word.size() < 2 || !is_die_letter(word[0])) return false;
    const std::size_t sides = lower(word[1]) == 'f' ? 1 : digits_at(word, 1);
    return sides > 0 && is_modifiers(word.substr(1 + sides));
}

bool is_just_dice(std::string_view text) {
    bool has_dice = false;
    for (const std::string& word : words_of(text, " +-*/!")) {
        const std::string_view die = std::string_view(word).substr(digits_at(word));
        if (!die.empty() && !reads_as_dice(die) && folded(die) != "d%") return false;
        has_dice = has_dice || !die.empty();
    }
    return has_dice;
}

bool is_dice_letters(std::string_view letters) {
    if (!letters.empty() && (is_die_letter(letters[0]) || lower(letters[0]) == 'p') &&
        is_modifiers(letters.substr(1)))
        return true;
    return is_modifiers(letters);
}

bool is_reserved(std::string_view word) {
    return std::ranges::count(spelled("if", "then", "else", "and", "or", "not", "vs"), folded(word)) > 0;
}

}  // namespace rpgtool::syntax
