#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rpgtool {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes and returns the first character. A bad byte comes back as the replacement character.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
/// Any hyphen, dash or minus sign.
bool is_dash(char32_t character);
bool is_utf8(std::string_view text);
/// The letters of any script, digits and _ that the text starts with.
std::string_view leading_name(std::string_view text);
/// Whether it is all one such name, and starts with no digit.
bool is_a_name(std::string_view text);

/// A form for comparing names whatever their letter case, and however their accents are encoded.
std::string folded(std::string_view text);
/// The same, but it also drops accents, and treats _ and every kind of space alike.
std::string loosely_folded(std::string_view text);
/// With the hyphen and the spaces of typeset pages as plain ones.
std::string without_typography(std::string_view text);
/// Each letter with its accents as one character, where there is one.
std::string composed(std::string_view text);
std::string capitalized(std::string_view text);

/// One line that is safe on a terminal: line breaks become spaces, and control codes are replaced.
std::string printable(std::string_view text);
/// The same, but line breaks are kept.
std::string printable_lines(std::string_view text);
/// Columns on a terminal.
std::size_t display_width(std::string_view text);
std::string padded(std::string_view text, std::size_t width);
std::string right_aligned(std::string_view text, std::size_t width);
/// Cut to `width` columns with an ellipsis.
std::string shortened(std::string_view text, std::size_t width = 60);
/// As many to a line as fit, none of them broken.
std::vector<std::string> flowed(const std::vector<std::string>& items, std::string_view gap,
                                std::size_t width);
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

}  // namespace rpgtool
