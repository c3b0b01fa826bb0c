#pragma once

#include "notation/odds/plan.hpp"

// The first half of planning: which nodes read each name, and with which queries.

namespace rpgtool {

struct Readers {
    struct OfOne {
        std::vector<const syntax::Node*> places;  ///< The nodes that must lie under its conditioning.
        std::vector<std::size_t> waited_for_by;   ///< For a rolled number, the names that need it first.
        std::vector<std::size_t> waits_for;       ///< For a name, the rolled numbers that it needs first.
        const syntax::Node* repeat = nullptr;     ///< The innermost Repeat round its naming.
    };

    std::vector<OfOne> of;  ///< Parallel to OddsPlan::shared.
    /// The parent of each node that the result depends on. A shared value has none yet.
    std::map<const syntax::Node*, const syntax::Node*> parents;
    std::map<const syntax::Node*, std::vector<Query>> queries_at;  ///< The queries made at each Name.
};

/// Also fills in the plan's `shared`, `facts`, `early_numbers` and `terms`.
Readers find_readers(const Program& program, const syntax::Node& result, OddsPlan& plan, Budget& budget);

}  // namespace rpgtool
