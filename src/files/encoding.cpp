#include "files/encoding.hpp"

#include <algorithm>
#include <array>

#include "messages/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

enum class ByteOrder { little, big };

Decoded from_utf16(std::string_view bytes, ByteOrder order) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return order == ByteOrder::little ? second * 256U + first : first * 256U + second;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if ((character & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append_character(text, character);
    }
    return {text, Encoding::utf16};
}

std::string from_windows_1252(std::string_view bytes) {
    // Only these 32 differ from Latin-1, and so from Unicode.
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    std::string text;
    for (const char c : bytes) {
        const char32_t byte = static_cast<unsigned char>(c);
        append_character(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    return text;
}

Decoded to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, ByteOrder::little);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, ByteOrder::big);
    // With no mark, UTF-16 shows itself by a zero in every other byte of most Latin text.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = bytes.find('\0'); at != npos; at = bytes.find('\0', at + 1)) ++zeros.at(at % 2);
    if (zeros[1] > bytes.size() / 3) return from_utf16(bytes, ByteOrder::little);
    if (zeros[0] > bytes.size() / 3) return from_utf16(bytes, ByteOrder::big);
    if (is_utf8(bytes)) return {std::string(bytes), Encoding::utf8};
    return {from_windows_1252(bytes), Encoding::windows_1252};
}

bool looks_binary(std::string_view text) {
    const auto controls = std::ranges::count_if(text, [](char c) { return c > 0 && c < 7; });
    return text.find('\0') != std::string_view::npos || text.starts_with("%PDF-") ||
           (controls > 4 && controls > std::ssize(text) / 100);
}

}  // namespace

Decoded decode_text(std::string_view bytes, std::string_view name) {
    const auto [utf8, encoding] = to_utf8(bytes);
    if (looks_binary(utf8)) {
        fail("{} is not a text file; save or export it as CSV, Markdown or plain text", name);
    }
    std::string text =
        replaced(std::string_view(utf8).substr(utf8.starts_with("\xEF\xBB\xBF") ? 3 : 0), "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    if (text.ends_with('\x1A')) text.pop_back();  // The end-of-file mark of DOS.
    return {std::move(text), encoding};
}

int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

}  // namespace rpgtool
