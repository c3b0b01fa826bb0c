#include "page/json.hpp"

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

// Eight bytes at a time: each term sets a byte's top bit if that byte is trouble.
bool needs_no_escapes(std::string_view text) {
    constexpr std::uint64_t each = 0x0101010101010101;
    std::uint64_t trouble = 0;
    const auto check = [&](std::uint64_t bytes) {
        const auto equals = [&](std::uint64_t c) { return (bytes ^ (each * c)) - each; };
        trouble |= (bytes - each * ' ') | (bytes + each) | bytes | equals('"') | equals('\\');
    };
    std::uint64_t word = each * ' ';
    if (text.size() < sizeof word) {
        for (const char c : text) word = (word << 8) | static_cast<unsigned char>(c);
        check(word);
    }
    for (std::size_t at = 0; text.size() >= sizeof word && at < text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + std::min(at, text.size() - sizeof word), sizeof word);
        check(word);
    }
    return (trouble & (each * 0x80)) == 0;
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
