#pragma once

#include "notation/odds/plan.hpp"

// The first half of a plan: who reads each name, and what they query of it.

namespace rpgtool {

struct Readers {
    struct OfOne {
        std::vector<const syntax::Node*> places;  ///< The nodes that must be inside of its opening.
        std::vector<std::size_t> waited_for_by;  ///< For a rolled number, the names that are opened after it.
        std::vector<std::size_t> waits_for;      ///< For a name, those numbers.
        const syntax::Node* repeat = nullptr;    ///< The innermost one round its naming.
    };

    std::vector<OfOne> of;  ///< Beside OddsPlan::opened.
    /// The parent of each node that the result depends on. The value of an opened name has none yet.
    std::map<const syntax::Node*, const syntax::Node*> parents;
    std::map<const syntax::Node*, std::vector<Query>> queries_at;  ///< Each Name.
};

/// Also fills in the plan's `shared`, `facts`, `early_numbers` and `terms`.
Readers find_readers(const Program& program, const syntax::Node& result, OddsPlan& plan, Budget& budget);

}  // namespace rpgtool
