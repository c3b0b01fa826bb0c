#pragma once

#include "notation/term.hpp"

// What a line can query of some members: the kept dice of a term, or the totals in a group.

namespace rpgtool {

namespace syntax {
struct Node;
}

using Members = std::vector<std::int64_t>;

/// Only odds query for the `members` themselves, when they cannot tell in time what will be asked of those.
enum class QueryKind { total, count, highest, lowest, members };

struct Query {
    QueryKind what = QueryKind::total;
    /// For `count`, which members match. For `highest` and `lowest`, its number says how many are added.
    Condition condition = {Comparison::at_least, std::numeric_limits<std::int64_t>::min()};
    int sets = 0;  ///< How many times sets() stands between the members and this.
    const syntax::Node* rolled_number =
        nullptr;  ///< Where the condition's number comes from, unless it is known.

    [[nodiscard]] bool is_total() const { return what == QueryKind::total && sets == 0; }
    [[nodiscard]] bool has_number() const { return what != QueryKind::total && what != QueryKind::members; }
    /// Two that take their number from the same place are the same, whatever it is at the moment.
    bool operator==(const Query& other) const;
    /// Those of the `kept` that it looks at.
    [[nodiscard]] Ranks among(Ranks kept) const;
};

/// The sizes of the sets of equal members, largest first.
Members set_sizes(Members members);

/// To any query but for the members. Throws InputError if a sum does not fit.
std::int64_t answer(const Query& query, Members members);

}  // namespace rpgtool
