#pragma once

#include "notation/program.hpp"

// Rolling an expression gives a tree of the same shape, which says what each part came to.

namespace rpgtool {

struct RolledNode {
    const syntax::Node* node = nullptr;
    std::int64_t total = 0;
    std::vector<RolledDie> dice;    ///< If the node is Dice.
    std::vector<RolledNode> parts;  ///< Its two operands, unless they are plain numbers of dice and sides.
};

/// Reuses the memory of `rolled`, which spares a batch its allocations.
void roll_notation(const Program& program, Rng& rng, RolledNode& rolled,
                   std::span<const std::int64_t> variables = {});
std::int64_t roll_total(const Program& program, Rng& rng, std::span<const std::int64_t> variables = {});

/// Calls `visit(term, rolled)` for each dice term, in the order rolled.
template <class Visit>
void for_each_term(const RolledNode& rolled, const Visit& visit) {
    for (const RolledNode& part : rolled.parts) for_each_term(part, visit);
    if (const auto* const dice = std::get_if<syntax::Dice>(&rolled.node->form)) visit(dice->term, rolled);
}

}  // namespace rpgtool
