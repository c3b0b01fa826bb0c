#pragma once

#include "notation/odds/lists.hpp"
#include "odds/rows.hpp"
#include "odds/sweep.hpp"

namespace rpgtool {

/// Whether the sweep has no further step with this value.
enum class LastOfValue { no, yes };

/// Builds up the answers to some queries during a sweep over the faces. Its state is a row of scores that
/// starts as zeros: a number or a list for each query, and then how many kept dice have shown the current
/// value.
class QueryAccumulator {
public:
    QueryAccumulator(std::span<const Query> queries, Ranks kept, std::int64_t dice, MemberLists& lists,
                     Budget& budget);

    [[nodiscard]] std::size_t queries() const { return queries_.size(); }
    [[nodiscard]] std::size_t width() const { return queries_.size() + 1; }
    /// The order of sweep that settles the answers sooner.
    [[nodiscard]] FaceOrder order() const { return order_; }
    /// How many dice must be placed, in that order, before the answers are settled.
    [[nodiscard]] std::int64_t reach() const { return reach_; }
    /// Maps neighbouring values that no query tells apart to one value, so that they take one step.
    [[nodiscard]] std::int64_t stand_in_for(std::int64_t value) const;

    /// Updates `scores` for the dice at the ranks `showing`, which show `value`. Ranks count in the order of
    /// the sweep.
    void score(std::span<std::int64_t> scores, std::int64_t value, Ranks showing, LastOfValue last);
    [[nodiscard]] Members answers(RowView scores) const;

private:
    /// The score of one query after `copies` more members that show `value`.
    std::int64_t with(std::size_t query, std::int64_t score, std::int64_t value, std::int64_t copies);
    [[nodiscard]] std::int64_t longer_list(const Query& query, std::int64_t list, std::int64_t value,
                                           std::int64_t copies) const;

    std::span<const Query> queries_;
    MemberLists& lists_;
    Budget& budget_;
    FaceOrder order_ = FaceOrder::highest_first;
    std::int64_t reach_ = 0;
    std::vector<Ranks> windows_;    ///< The ranks that each query looks at.
    std::optional<Ranks> in_sets_;  ///< The ranks that the queries about sets look at.
    Members cuts_;                  ///< If all the queries are counts, the values at which an answer changes.
    /// The keys of `longer_lists_`, a cache: lists are slow to make, and the same ones recur.
    Rows additions_{4};
    std::vector<std::int64_t> longer_lists_;
    Budget::Hold held_;
};

}  // namespace rpgtool
