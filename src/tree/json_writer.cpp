#include "tree/json_writer.hpp"

#include "text/unicode.hpp"

namespace rpgtool {
namespace {

void write_escaped(Buffer& out, std::string_view text) {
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

}  // namespace

bool needs_no_escapes(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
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
