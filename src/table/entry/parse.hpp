#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The syntax of an entry. It looks nothing up: whether {Rain} is a table is for the resolver to say.

namespace rpgtool {

struct Token;

struct PlainText {
    std::string text;
};

/// {Weather}, {2d6} or {$name}.
struct Braces {
    std::string inside;
    std::vector<Token> as_text;  ///< How it reads if it names nothing.
};

/// [[2d6]], or as Foundry has it, [[/r 2d6]]{label}.
struct Brackets {
    std::string written;   ///< Without the label.
    std::string notation;  ///< Without a command that rolls.
    bool may_roll = true;  ///< It has no other command.
    std::optional<std::string> label;
};

struct Token {
    std::variant<PlainText, Braces, Brackets> form;
};

/// Whether there is anything in the text to parse.
inline bool has_markup(std::string_view text) {
    return text.find_first_of("{}[") != std::string_view::npos;
}

std::vector<Token> parse_entry(std::string_view text);

}  // namespace rpgtool
