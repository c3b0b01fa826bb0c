#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rpgtool {

/// What a search in text gives when it finds nothing.
inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) {
    return lower(c) >= 'a' && lower(c) <= 'z';
}
/// Bytes beyond ASCII count too, so that no word is cut at an accent.
constexpr bool is_word_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || !is_ascii(c);
}

/// As -x and --seed do. "-1d6" and "-(2)" are expressions.
constexpr bool looks_like_option(std::string_view word) {
    return word.size() > 1 && word[0] == '-' &&
           (is_letter(word[1]) || (word[1] == '-' && word.size() > 2 && is_letter(word[2])));
}

/// How many digits stand in a row from `at`.
std::size_t digits_at(std::string_view text, std::size_t at = 0);

std::string_view trimmed(std::string_view text);
/// The trimmed pieces between any of `separators`, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The same, without the empty ones.
std::vector<std::string> words_of(std::string_view text, std::string_view separators = " \t\r\n");
/// With their indents.
std::vector<std::string_view> untrimmed_lines(std::string_view text);
std::string replaced(std::string_view text, std::string_view old_text, std::string_view new_text);
std::string repeated(std::string_view text, std::size_t times);

/// In a user's text, a line break that is shown to people and is a space to programs.
inline constexpr char line_break = '\v';
std::string on_one_line(std::string text);
std::vector<std::string_view> lines_in(std::string_view text);
/// With single spaces between its words, and single line breaks between its lines.
std::string tidied(std::string_view text);
/// With a `line_break` for each <br>.
std::string with_line_breaks(std::string_view text);

inline bool ends_front_matter(std::string_view line) {
    return trimmed(line) == "---" || trimmed(line) == "...";
}

/// Removes `prefix` if `text` starts with it, in any ASCII letter case.
constexpr bool consume(std::string_view& text, std::string_view prefix) {
    if (text.size() < prefix.size()) return false;
    for (std::size_t i = 0; i < prefix.size(); ++i) {
        if (lower(text[i]) != lower(prefix[i])) return false;
    }
    text.remove_prefix(prefix.size());
    return true;
}

/// The whole text as a decimal number that fits the type.
template <class Integer>
std::optional<Integer> parse_number(std::string_view text) {
    Integer value{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last) return std::nullopt;
    return value;
}

/// The same for a number as a person types a bonus: "+2" is 2.
inline std::optional<std::int64_t> parse_signed(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with("+-")) consume(text, "+");
    return parse_number<std::int64_t>(text);
}

}  // namespace rpgtool
