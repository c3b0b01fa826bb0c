#include "page/json.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "page/format.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

namespace {

[[gnu::noinline]] void write_escaped(Buffer& out, std::string_view text) {
    while (!text.empty()) {
        const std::string_view rest = text;
        const char32_t c = take_character(text);
        if (c == '"' || c == '\\') {
            out << '\\' << static_cast<char>(c);
        } else if (c == '\n') {
            out << "\\n";
        } else if (c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 ||
                   (c >= replacement_character && c <= 0xFFFF)) {
            out << formatted("\\u{:04x}", static_cast<unsigned>(c));
        } else {
            out << rest.substr(0, rest.size() - text.size());
        }
    }
}

constexpr auto extensions = spelled(".json", ".jsonl", ".ndjson");

}  // namespace

extern const OutputFormat json_format{
    .id = Format::json, .name = "json", .extensions = extensions, .medium = Medium::json};

bool needs_no_escapes(std::string_view text) {
    // Signed, so that all beyond ASCII is below the space. It is asked of one byte, or of sixteen at once.
    using Bytes = signed char __attribute__((vector_size(16)));
    const auto is_trouble = [](auto byte) {
        return (byte < ' ') | (byte == 0x7F) | (byte == '"') | (byte == '\\');
    };
    if (text.size() < sizeof(Bytes))
        return std::ranges::none_of(text,
                                    [&](char c) { return is_trouble(static_cast<signed char>(c)) != 0; });

    decltype(is_trouble(Bytes{})) trouble{};
    for (std::size_t at = 0; at < text.size(); at += sizeof(Bytes)) {
        Bytes bytes{};
        std::memcpy(&bytes, text.data() + std::min(at, text.size() - sizeof(Bytes)), sizeof(Bytes));
        trouble |= is_trouble(bytes);
    }
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(trouble);
    return (low | high) == 0;
}

void write_json_string(Buffer& out, std::string_view text) {
    if (needs_no_escapes(text)) {
        out.append("\"", text, "\"");
    } else {
        write_escaped(out << '"', text);
        out << '"';
    }
}

}  // namespace rpgtool
