#include "text/key.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

namespace {

/// To Unicode these are letters of their own, and to whoever lacks their keys, accents.
constexpr auto struck_letters = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"ł", "l"}, {"ø", "o"}, {"đ", "d"}, {"ħ", "h"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}});

/// None unless the name is of ASCII letters and digits, with one space or _ between each two words.
std::optional<std::string> key_of_plain_words(std::string_view name) {
    std::string key(name);
    bool is_in_a_word = false;
    for (char& c : key) {
        const bool is_a_gap = c == ' ' || c == '_';
        c = is_a_gap ? '_' : lower(c);
        if (is_a_gap ? !is_in_a_word : (c < 'a' || c > 'z') && !is_digit(c)) return std::nullopt;
        is_in_a_word = !is_a_gap;
    }
    return is_in_a_word ? std::optional(std::move(key)) : std::nullopt;
}

}  // namespace

std::string key_for(std::string_view name) {
    // Most names are plain, and a ledger has thousands.
    if (std::optional<std::string> key = key_of_plain_words(name)) return std::move(*key);

    std::string loose = loosely_folded(name);
    for (const auto& [struck, plain] : struck_letters) {
        if (loose.find(struck) != std::string::npos) loose = replaced(loose, struck, plain);
    }
    std::string key;
    for (std::string_view rest = loose; !rest.empty();) {
        const std::string_view word = leading_name(rest);
        if (word.empty()) {
            take_character(rest);
            continue;
        }
        key.append(key.empty() ? "" : "_").append(word);
        rest.remove_prefix(word.size());
    }
    return key;
}

}  // namespace rpgtool
