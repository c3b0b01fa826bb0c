#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "text/format.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

const utf8proc_uint8_t* bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto size =
        utf8proc_map(bytes(text), std::ssize(text), &result, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    if (size < 0) return std::string(text);
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

std::size_t width_of(char32_t character) {
    return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)));
}

}  // namespace

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(bytes(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(character) : replacement_character;
}

void append_character(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> encoded{};
    const auto code = static_cast<utf8proc_int32_t>(character);
    const auto size = utf8proc_encode_char(
        utf8proc_codepoint_valid(code) ? code : utf8proc_int32_t{replacement_character}, encoded.data());
    text.append(encoded.begin(), encoded.begin() + size);
}

bool is_utf8(std::string_view text) {
    unsigned char all_bits = 0;
    for (const char c : text) all_bits |= static_cast<unsigned char>(c);
    if (all_bits < 0x80) return true;
    while (!(text = {std::ranges::find_if_not(text, is_ascii), text.end()}).empty()) {
        const std::size_t before = text.size();
        if (take_character(text) == replacement_character && before - text.size() == 1) return false;
    }
    return true;
}

std::string_view leading_name(std::string_view text) {
    const auto belongs = [](char32_t character) {
        const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
        return character == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND);
    };
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty() && belongs(take_character(rest));)
        length = text.size() - rest.size();
    return text.substr(0, length);
}

std::string folded(std::string_view text) {
    if (!is_plain_ascii(text)) return mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string loosely_folded(std::string_view text) {
    const std::string plain =
        is_plain_ascii(text)
            ? folded(text)
            : mapped(without_typography(text), UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
    return joined(words_of(plain, " _\t"), " ", std::identity());
}

bool is_dash(char32_t character) {
    return character == U'−' ||
           utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_PD;
}

std::string without_typography(std::string_view text) {
    std::string plain = replaced(text, "\u2010", "-");
    for (const std::string_view space : {"\u00A0", "\u2002", "\u2003", "\u2009", "\u202F"}) {
        plain = replaced(plain, space, " ");
    }
    return plain;
}

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE);
}

std::string capitalized(std::string_view text) {
    std::string result;
    if (text.empty()) return result;
    const auto first = static_cast<utf8proc_int32_t>(take_character(text));
    append_character(result, static_cast<char32_t>(utf8proc_toupper(first)));
    return result.append(text);
}

std::string printable(std::string_view text) {
    if (is_plain_ascii(text)) return std::string(text);
    std::string result;
    while (!text.empty()) {
        char32_t c = take_character(text);
        const bool control = c < ' ' || (c >= 0x7F && c < 0xA0);
        const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if ((c >= '\t' && c <= '\r') || c == 0x2028 || c == 0x2029) {
            c = ' ';
        } else if (control || reorders || c == 0xFFFE || c == 0xFFFF) {
            c = replacement_character;
        }
        append_character(result, c);
    }
    return result;
}

std::string printable_lines(std::string_view text) {
    std::string lines;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines += printable(text.substr(0, end)) + '\n';
        text.remove_prefix(end + 1);
    }
    return lines + printable(text);
}

std::size_t display_width(std::string_view text) {
    if (is_plain_ascii(text)) return text.size();
    std::size_t width = 0;
    while (!text.empty()) width += width_of(take_character(text));
    return width;
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string right_aligned(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, display_width(text)), ' ').append(text);
}

std::string shortened(std::string_view text, std::size_t width) {
    if (display_width(text) <= width) return std::string(text);
    std::string result;
    for (std::size_t used = 0; !text.empty();) {
        const char32_t character = take_character(text);
        used += width_of(character);
        if (used >= width) break;
        append_character(result, character);
    }
    return result + "…";
}

std::vector<std::string> flowed(const std::vector<std::string>& items, std::string_view gap,
                                std::size_t width) {
    std::vector<std::string> lines(1);
    std::size_t used = 0;
    for (const std::string& item : items) {
        const std::size_t size = display_width(item);
        if (used > 0 && used + gap.size() + size > width) {
            lines.emplace_back();
            used = 0;
        }
        lines.back().append(used > 0 ? gap : "").append(item);
        used += size + (used > 0 ? gap.size() : 0);
    }
    return lines;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    return flowed(words_of(text), " ", width);
}

bool is_a_name(std::string_view text) {
    return !text.empty() && leading_name(text) == text && !is_digit(text.front());
}

}  // namespace rpgtool
