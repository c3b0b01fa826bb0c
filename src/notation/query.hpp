#pragma once

#include "notation/term.hpp"

// A question about some members, which are the kept dice of a term or the totals in a group.

namespace rpgtool {

namespace syntax {
struct Node;
}

using Members = std::vector<std::int64_t>;

/// `members` asks for the whole list. Odds use it when they cannot know the real query in advance.
enum class QueryKind { total, count, highest, lowest, members };

struct Query {
    QueryKind kind = QueryKind::total;
    /// For `count`, which members match. For `highest` and `lowest`, its number says how many are added.
    Condition condition = {Comparison::at_least, std::numeric_limits<std::int64_t>::min()};
    int sets = 0;  ///< How many times sets() is applied to the members first.
    /// The node that gives the condition's number, if that is rolled.
    const syntax::Node* rolled_number = nullptr;

    [[nodiscard]] bool is_total() const { return kind == QueryKind::total && sets == 0; }
    [[nodiscard]] bool has_number() const { return kind != QueryKind::total && kind != QueryKind::members; }
    /// Queries whose number is rolled by the same node are equal, whatever its current value.
    bool operator==(const Query& other) const;
    /// The ranks among `kept` that the query looks at.
    [[nodiscard]] Ranks among(Ranks kept) const;
};

/// The sizes of the sets of equal members, largest first.
Members set_sizes(Members members);

/// Answers any query but one for `members`. Throws Error if a sum overflows.
std::int64_t answer(const Query& query, Members members);

}  // namespace rpgtool
