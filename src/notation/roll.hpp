#pragma once

#include "notation/program.hpp"
#include "pool/roll.hpp"

// Rolling a line gives a tree of the same shape, which says what each part came to.

namespace rpgtool {

struct RolledNode;

/// A list that keeps what it drops. A line may take another branch at each roll, and would else allocate each
/// time.
class RolledParts {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    /// Returns how many parts had to be made. The others are as an earlier roll left them.
    std::size_t resize(std::size_t size);

    RolledNode* begin() { return kept_.data(); }
    RolledNode* end();
    RolledNode& operator[](std::size_t place);
    [[nodiscard]] const RolledNode* begin() const { return kept_.data(); }
    [[nodiscard]] const RolledNode* end() const;
    const RolledNode& operator[](std::size_t place) const;
    [[nodiscard]] const RolledNode& front() const { return (*this)[0]; }
    [[nodiscard]] const RolledNode& back() const { return (*this)[size_ - 1]; }

private:
    std::vector<RolledNode> kept_;
    std::size_t size_ = 0;
};

struct RolledNode {
    const syntax::Node* node = nullptr;
    std::int64_t total = 0;       ///< For words, their number in the StringTable.
    std::vector<RolledDie> dice;  ///< A term's dice, a group's members, or the sizes of sets.
    /// One for each time that an operand was rolled. Dice whose numbers are all known have none.
    RolledParts parts;
    std::size_t pool = 0;  ///< For a PoolCall, its place among the line's pools.
};

inline std::size_t RolledParts::resize(std::size_t size) {
    size_ = size;
    const std::size_t had = kept_.size();
    if (size <= had) return 0;
    kept_.resize(size);
    return size - had;
}
inline RolledNode* RolledParts::end() {
    return begin() + size_;
}
inline RolledNode& RolledParts::operator[](std::size_t place) {
    return kept_[place];
}
inline const RolledNode* RolledParts::end() const {
    return begin() + size_;
}
inline const RolledNode& RolledParts::operator[](std::size_t place) const {
    return kept_[place];
}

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
    std::size_t parts_kept = 0;  ///< By this roll and those before it.

    [[nodiscard]] std::int64_t total() const { return root.total; }
};

/// Reuses the memory of `rolled`, which spares a batch its allocations.
void roll_notation(const Program& program, Rng& rng, RolledLine& rolled, const Variables& variables = {});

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
