#pragma once

#include "notation/odds/plan.hpp"

// What the tree alone tells of a question's size, so that a hopeless one is refused before its parts are
// worked out.

namespace rpgtool {

/// Whether the node is a sum of numbers and unmodified dice, which is slow only if it has many values.
bool only_adds_dice(const syntax::Node& node);

/// For a node with two operands: throws OverBudget if combining them is sure to cost more than is left.
void check_operator_fits(const syntax::Node& node, const OddsPlan& plan, Precision precision, Budget budget);

}  // namespace rpgtool
