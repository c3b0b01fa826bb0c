#include "table/draw.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// From its first letter or digit, past any quote or bracket.
std::string_view from_first_word(std::string_view text) {
    while (!text.empty() && leading_name(text).empty()) take_character(text);
    return text;
}

bool is_vowel(char c) {
    return std::string_view("aeiou").find(lower(c)) != npos;
}

/// Eight, eighty and eight hundred; eleven, eighteen, and as many thousand.
bool number_takes_an(std::string_view text) {
    const std::size_t digits = digits_at(text);
    return text.starts_with('8') || (digits % 3 == 2 && (text.starts_with("11") || text.starts_with("18")));
}

/// True for "X-ray" and "NPC", and false for "RAT".
bool is_read_by_its_letters(std::string_view word) {
    constexpr std::size_t longest = 4;
    const bool in_capitals = std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; });
    return word.size() == 1 || (in_capitals && word.size() <= longest && !is_vowel(word[1]));
}

/// The sound of "you", as in "unit" and "useful", but not "upended" and "unarmed".
bool u_is_long(std::string_view word) {
    const auto starts = [&](std::string_view start) { return word.starts_with(start); };
    if (std::ranges::any_of(spelled("unin", "unim", "unid", "unirr", "up"), starts)) return false;
    if (std::ranges::any_of(spelled("uni", "unanim", "ukr"), starts)) return true;
    return word.size() > 2 && word[1] != 'n' && !is_vowel(word[1]) && is_vowel(word[2]);
}

/// Whether English puts "an" before the first word of the text: an hour, a unicorn, an 8.
bool takes_an(std::string_view text) {
    constexpr std::size_t enough = 64;
    text = from_first_word(text.substr(0, enough));
    if (text.empty()) return false;
    if (is_digit(text.front())) return number_takes_an(text);
    const std::string_view written = leading_name(text);
    if (is_read_by_its_letters(written))
        return std::string_view("aefhilmnorsx").find(lower(written.front())) != npos;

    const std::string word = loosely_folded(written) + ' ';
    const auto starts = [&](std::string_view start) { return word.starts_with(start); };
    if (std::ranges::any_of(spelled("hour", "honest", "honor", "honour", "heir"), starts)) return true;
    if (std::ranges::any_of(spelled("eu", "ewe", "one ", "oneness", "once", "ouija"), starts)) return false;
    return is_vowel(word.front()) && !(word.front() == 'u' && u_is_long(word));
}

}  // namespace

void Prose::add(std::string_view words) {
    if (!wants_capital_) {
        text_ += words;
        return;
    }
    const std::string_view word = from_first_word(words);
    text_ += words.substr(0, words.size() - word.size());
    if (word.empty()) return;
    text_ += capitalized(word);
    wants_capital_ = false;
}

void Prose::add_article() {
    add("a");
    article_ends_.push_back(text_.size());
}

std::string Prose::finish() && {
    if (article_ends_.empty()) return std::move(text_);
    std::string whole;
    std::size_t done = 0;
    for (const std::size_t end : article_ends_) {
        whole.append(text_, done, end - done);
        if (takes_an(from(end))) whole += 'n';
        done = end;
    }
    return whole.append(text_, done);
}

}  // namespace rpgtool
