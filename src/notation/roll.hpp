#pragma once

#include "notation/program.hpp"
#include "pool/roll.hpp"

// Rolling a line gives a tree of the same shape, which says what each part came to.

namespace rpgtool {

struct RolledNode {
    const syntax::Node* node = nullptr;
    std::int64_t total = 0;       ///< For words, their number in the StringTable.
    std::vector<RolledDie> dice;  ///< A term's dice, a group's members, or the sizes of sets.
    /// One for each time that an operand was rolled. Dice whose numbers are all known have none.
    std::vector<RolledNode> parts;
    std::size_t pool = 0;  ///< For a PoolCall, its place among the line's pools.
};

struct PoolRecord {
    CheckedPool pool;
    RolledPool roll;
};

struct RolledLine {
    RolledNode root;  ///< It has a part for each statement.
    StringTable words;
    std::vector<PoolRecord> pools;
    std::vector<const RolledNode*> named;  ///< The value of each naming, by slot. Valid only while rolling.
    std::int64_t parts = 0;                ///< How many nodes were rolled, which is a measure of the work.
    std::int64_t dice = 0;

    [[nodiscard]] std::int64_t total() const { return root.total; }
};

/// Reuses the memory of `rolled`, which spares a batch its allocations.
void roll_notation(const Program& program, Rng& rng, RolledLine& rolled, Variables variables = {});

/// The part itself, or the result of the named roll that it calls.
const RolledNode& within_calls(const RolledNode& rolled);

/// The term of dice or of a group, with its rolled operands filled in.
DiceTerm term_as_rolled(const RolledNode& rolled);

/// Calls `visit(part)` for each part that has this form, in the order rolled.
template <class Form, class Visit>
void for_each_rolled(const RolledNode& rolled, const Visit& visit) {
    for (const RolledNode& part : rolled.parts) for_each_rolled<Form>(part, visit);
    if (rolled.node->as<Form>() != nullptr) visit(rolled);
}

/// Rolls a term and returns its total. `dice` must have a place for each of its own dice, and grows by those
/// that are rerolled or earned. `rolled` counts the record's dice, for the limit.
std::int64_t roll_term(const Program& program, const DiceTerm& term, std::int64_t sides, Rng& rng,
                       std::vector<RolledDie>& dice, std::int64_t& rolled);

/// Clamps, keeps and counts the dice of a term or the members of a group, and gives their total.
std::int64_t settle(const Program& program, const DiceTerm& term, std::vector<RolledDie>& dice);

}  // namespace rpgtool
