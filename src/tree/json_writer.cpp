#include "tree/json_writer.hpp"

#include "text/unicode.hpp"
#include "tree/tree.hpp"

namespace rpgtool {
namespace {

constexpr std::uint64_t in_each_byte(char c) {
    return 0x0101010101010101U * static_cast<unsigned char>(c);
}

/// Each term sets the top bit of a byte of one kind: past ASCII, DEL, a control, a quote or a backslash.
constexpr bool may_need_escapes(std::uint64_t bytes) {
    constexpr std::uint64_t ones = in_each_byte(1);
    return ((bytes | (bytes + ones) | (bytes - in_each_byte(' ')) | ((bytes ^ in_each_byte('"')) - ones) |
             ((bytes ^ in_each_byte('\\')) - ones)) &
            (ones << 7)) != 0;
}

/// Copies eight bytes at a time, and stops if any may need an escape.
inline bool copy_if_plain(std::string_view text, char* to) {
    std::uint64_t bytes = in_each_byte(' ');
    if (text.size() < sizeof bytes) {
        for (const char c : text) bytes = bytes << 8 | static_cast<unsigned char>(*to++ = c);
        return !may_need_escapes(bytes);
    }
    for (std::size_t next = 0; next < text.size(); next += sizeof bytes) {
        const std::size_t start = std::min(next, text.size() - sizeof bytes);
        std::memcpy(&bytes, text.data() + start, sizeof bytes);
        if (may_need_escapes(bytes)) return false;
        std::memcpy(to + start, &bytes, sizeof bytes);
    }
    return true;
}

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

/// Takes a whole string, an empty list or object, or else one character.
std::string_view take_token(std::string_view& json) {
    std::size_t size = json.starts_with("[]") || json.starts_with("{}") ? 2 : 1;
    if (json.starts_with('"')) {
        while (json[size] != '"') size += json[size] == '\\' ? 2U : 1U;
        ++size;
    }
    const std::string_view token = json.substr(0, size);
    json.remove_prefix(size);
    return token;
}

}  // namespace

void Json::quoted(std::string_view text, LineBreaks breaks) {
    char* const start = add_item(text.size() + 2);
    *start = '"';
    start[text.size() + 1] = '"';
    if (copy_if_plain(text, start + 1)) return;
    out_.end_at(start + 1);
    finish_with_escapes(text, breaks);
}

void Json::finish_with_escapes(std::string_view text, LineBreaks breaks) {
    write_escaped(out_, breaks == LineBreaks::as_spaces ? on_one_line(std::string(text)) : text);
    out_ << '"';
}

JsonKey::JsonKey(std::string_view name)
    : written(text_written_by([&](Buffer& out) { Json(out << ',').named(name); })) {}

void Json::whole_number(std::int64_t number) {
    out_.end_at(put_number(add_item(longest_number), number));
}

void Json::tree(const Tree& part) {
    switch (part.kind) {
        case Tree::Kind::nothing: return null();
        case Tree::Kind::text: return value(part.text);
        case Tree::Kind::list: return array(part.items, [this](const Tree& element) { tree(element); });
        case Tree::Kind::map:
            return object([&] {
                for (const Tree& member : part.items) named(member.key).tree(member);
            });
        case Tree::Kind::whole_number:
        case Tree::Kind::other: item() << part.text;
    }
}

std::string indented_json(std::string_view compact, std::size_t depth) {
    std::string text;
    const auto new_line = [&] { text.append(1, '\n').append(depth, ' '); };
    while (!compact.empty()) {
        const std::string_view token = take_token(compact);
        if (token == "}" || token == "]") {
            --depth;
            new_line();
        }
        text += token;
        if (token == ":") text += ' ';
        if (token == "{" || token == "[") ++depth;
        if (token == "{" || token == "[" || token == ",") new_line();
    }
    return text;
}

}  // namespace rpgtool
