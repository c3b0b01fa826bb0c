#pragma once

#include <memory>
#include <variant>

#include "notation/term.hpp"

// The syntax tree of an expression. In 2d6+3, the root is an Arithmetic, with Dice on its left and a Number
// on its right. Parentheses leave no node, -x is 0-x, and what needs no dice is worked out as it is parsed.

namespace rpgtool::syntax {

struct Node;
using Operand = std::shared_ptr<const Node>;

struct Number {
    std::int64_t value = 0;
};

/// One of the values that the expression was parsed with, such as a sheet's attribute.
struct Variable {
    std::size_t slot = 0;
};

struct Dice {
    Operand count;
    Operand sides;
    DiceTerm term;
};

enum class Operator { add, subtract, multiply, divide };

struct Arithmetic {
    Operator sign = Operator::add;
    Operand left;
    Operand right;
};

/// 1 if the comparison of two totals holds, or else 0.
struct Test {
    Comparison comparison = Comparison::equal;
    Operand left;
    Operand right;
};

struct Node {
    std::size_t position = 0;  ///< In the text, for a caret.
    std::variant<Number, Variable, Dice, Arithmetic, Test> form;

    /// The value, if it is known before rolling.
    [[nodiscard]] std::optional<std::int64_t> constant() const {
        const auto* const number = std::get_if<Number>(&form);
        return number != nullptr ? std::optional(number->value) : std::nullopt;
    }
};

}  // namespace rpgtool::syntax
