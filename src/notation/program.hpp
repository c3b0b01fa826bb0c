#pragma once

#include <span>
#include <string>
#include <vector>

#include "notation/syntax.hpp"
#include "rpgtool/notation/notation.hpp"

// An expression that has been parsed and checked, ready to be rolled or asked for its odds.

namespace rpgtool {

inline constexpr std::size_t max_expression_bytes = 4096;
inline constexpr std::size_t max_expression_depth = 64;

/// Such as 5d10, with no modifier.
struct PlainDice {
    std::int64_t count = 0;
    std::int64_t sides = 0;
};

struct Program {
    std::string text;  ///< Without its label.
    std::string label;
    syntax::Operand root;
    std::vector<const DiceTerm*> terms;  ///< Those in the tree, from left to right.
    std::vector<std::string> warnings;

    /// If that is all the expression is.
    [[nodiscard]] std::optional<PlainDice> plain_dice() const;

    [[nodiscard]] std::string_view text_of(const DiceTerm& term) const {
        return std::string_view(text).substr(term.begin, term.end - term.begin);
    }

    /// Throws InputError if these dice cannot be rolled.
    void check(const DiceTerm& term, std::int64_t count, std::int64_t sides) const;
    /// Throws InputError with a caret under `position`.
    [[noreturn]] void fail_at(std::size_t position, std::string_view message) const;

    /// Throws InputError, with a caret under `position`, on overflow or division by zero.
    [[nodiscard]] std::int64_t calculate(syntax::Operator sign, std::int64_t left, std::int64_t right,
                                         std::size_t position) const;
};

Program parse_notation(std::string_view text, std::span<const std::string> variables = {});

/// How many bytes at the start of some prose are dice: "2d6+1" of "2d6+1 rats". They may be none.
std::size_t leading_dice(std::string_view prose);

}  // namespace rpgtool
