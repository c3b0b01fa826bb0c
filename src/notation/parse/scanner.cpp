#include "notation/parse/scanner.hpp"

namespace rpgtool::syntax {

SourceRange Scanner::since(std::size_t begin) const {
    std::size_t end = position_;
    while (end > begin && is_space(text_[end - start_ - 1])) --end;
    return {begin, end};
}

std::string_view Scanner::word() const {
    return leading_name(rest());
}

std::size_t Scanner::skip_spaces() {
    while (true) {
        if (is_space(peek())) {
            ++position_;
        } else if (!take("\u00A0") && !take("\u2009") && !take("\u202F")) {  // No-break and thin spaces.
            return position_;
        }
    }
}

bool Scanner::take_keyword(std::string_view keyword) {
    const std::size_t start = skip_spaces();
    if (take(keyword) && (is_digit(peek()) || word().empty())) return true;
    position_ = start;
    return false;
}

std::optional<std::int64_t> Scanner::take_number() {
    const std::string_view digits = rest().substr(0, digits_at(rest()));
    if (digits.empty()) return std::nullopt;
    const auto number = parse_number<std::int64_t>(digits);
    if (!number) fail_here(phrase("overflow: this number is over the limit of 64 bits; use a smaller one"));
    position_ += digits.size();
    return number;
}

std::optional<Comparison> Scanner::take_comparison() {
    using enum Comparison;
    static constexpr std::array<std::pair<std::string_view, Comparison>, 8> spellings{{{"<=", at_most},
                                                                                       {"≤", at_most},
                                                                                       {">=", at_least},
                                                                                       {"≥", at_least},
                                                                                       {"<>", unequal},
                                                                                       {"<", less},
                                                                                       {">", greater},
                                                                                       {"=", equal}}};
    const std::size_t start = position_;
    skip_spaces();
    if (rest().starts_with("==")) fail_here(phrase("one = is enough to compare; write ="));
    for (const auto& [spelling, comparison] : spellings) {
        if (take(spelling)) return comparison;
    }
    position_ = start;
    return std::nullopt;
}

std::optional<std::string_view> Scanner::take_tag() {
    const std::size_t start = position_;
    skip_spaces();
    if (peek() != '[' || rest().starts_with("[[")) {
        position_ = start;
        return std::nullopt;
    }
    const std::size_t close = rest().find(']');
    if (close == std::string_view::npos)
        fail_here(phrase("this tag is not closed; add a ], as in 2d6[fire]"));
    const std::string_view tag = rest().substr(1, close - 1);
    position_ += close + 1;
    return tag;
}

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
