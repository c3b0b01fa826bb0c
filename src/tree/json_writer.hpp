#pragma once

#include <string>
#include <utility>

#include "messages/names.hpp"
#include "text/buffer.hpp"
#include "text/strings.hpp"

namespace rpgtool {

struct Tree;

/// A user's name for something that each record of a batch has. It is escaped once.
struct JsonKey {
    explicit JsonKey(std::string_view name);

    std::string written;  ///< With the comma before it and the colon after it.
};

/// Writes JSON straight into the buffer, minding the commas. Building a tree first would take ten times as
/// long.
class Json {
public:
    explicit Json(Buffer& out) : out_(out) {}

    /// A key of our own, which needs no escaping.
    template <std::size_t Size>
    Json& key(
        const char (&name)[Size]) {  // NOLINT(modernize-avoid-c-arrays): only literals may skip escaping.
        char* const start = add_item(Size + 2);
        *start = '"';
        std::memcpy(start + 1, name, Size - 1);
        start[Size] = '"';
        start[Size + 1] = ':';
        fresh_ = true;
        return *this;
    }
    Json& key(const JsonKey& name) {
        std::string_view text = name.written;
        text.remove_prefix(std::exchange(fresh_, true) ? 1 : 0);
        out_ << text;
        return *this;
    }
    Json& named(std::string_view name) {
        quoted(name);
        out_ << ':';
        fresh_ = true;
        return *this;
    }

    template <class Value>
    void value(const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            const std::string_view word = value ? std::string_view("true") : "false";
            std::memcpy(add_item(word.size()), word.data(), word.size());
        } else if constexpr (std::signed_integral<Value>) {
            whole_number(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            item() << value;
        } else if constexpr (std::is_enum_v<Value>) {
            item().append("\"", name_of(value), "\"");
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            quoted(value);
        } else if constexpr (requires { value.has_value(); }) {
            if (value) {
                this->value(*value);
            } else {
                null();
            }
        } else {
            array(value, [this](const auto& element) { this->value(element); });
        }
    }
    /// An entry's text, whose line breaks are spaces here.
    void text(std::string_view text) { quoted(text, LineBreaks::as_spaces); }
    void null() { item() << "null"; }
    /// A value that was read from JSON.
    void tree(const Tree& part);

    template <class Members>
    void object(Members members) {
        enclose('{', members, '}');
    }
    template <class Elements>
    void array(Elements elements) {
        enclose('[', elements, ']');
    }
    template <class Range, class Write>
    void array(const Range& range, Write write) {
        array([&] {
            for (const auto& element : range) {
                write(element);
                out_.spill();
            }
        });
    }
    /// An array with an object for each element.
    template <class Range, class Members>
    void objects(const Range& range, Members members) {
        array(range, [&](const auto& element) { object([&] { members(element); }); });
    }

    /// Where the next value goes, for a caller that writes it itself.
    Buffer& item() {
        if (!fresh_) out_ << ',';
        fresh_ = false;
        return out_;
    }

private:
    enum class LineBreaks { kept, as_spaces };

    /// Adds any comma, and so many bytes for the caller to fill in.
    char* add_item(std::size_t size) {
        const std::size_t comma = std::exchange(fresh_, false) ? 0 : 1;
        char* const start = out_.add(comma + size);
        *start = ',';
        return start + comma;
    }
    void quoted(std::string_view text, LineBreaks breaks = LineBreaks::kept);
    void finish_with_escapes(std::string_view text, LineBreaks breaks);
    void whole_number(std::int64_t number);

    template <class Body>
    void enclose(char open, Body& body, char close) {
        *add_item(1) = open;
        fresh_ = true;
        body();
        out_ << close;
        fresh_ = false;
    }

    Buffer& out_;
    bool fresh_ = true;
};

/// What `Json` wrote, with each value on a line of its own, and `depth` more spaces before all lines but the
/// first.
std::string indented_json(std::string_view compact, std::size_t depth = 0);

/// One object on a line of its own.
template <class Members>
void write_json_line(Buffer& out, Members members) {
    Json json(out);
    json.object([&] { members(json); });
    out << '\n';
}

}  // namespace rpgtool
