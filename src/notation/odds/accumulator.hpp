#pragma once

#include "notation/odds/lists.hpp"
#include "odds/rows.hpp"
#include "odds/sweep.hpp"

namespace rpgtool {

/// Whether no other handful will show the value that is being called.
enum class LastOfValue { no, yes };

/// Keeps score for some queries while the values of dice are called out. The scores are a row, which starts
/// as zeros: a number or a list for each query, and last how many kept dice have shown the present value.
class QueryAccumulator {
public:
    QueryAccumulator(std::span<const Query> queries, Ranks kept, std::int64_t dice, MemberLists& lists,
                     Budget& budget);

    [[nodiscard]] std::size_t queries() const { return queries_.size(); }
    [[nodiscard]] std::size_t width() const { return queries_.size() + 1; }
    /// From the end that settles the answers sooner.
    [[nodiscard]] FaceOrder order() const { return order_; }
    /// How many dice must have shown for that.
    [[nodiscard]] std::int64_t reach() const { return reach_; }
    /// Neighbouring values that no query tells apart share one, and so are called together.
    [[nodiscard]] std::int64_t stand_in_for(std::int64_t value) const;

    /// The dice at these ranks, counted in the order of the calls, show `value`.
    void score(std::span<std::int64_t> scores, std::int64_t value, Ranks showing, LastOfValue last);
    [[nodiscard]] Members answers(RowView scores) const;

private:
    /// The score of one query after so many more members of one value.
    std::int64_t with(std::size_t query, std::int64_t score, std::int64_t value, std::int64_t copies);
    [[nodiscard]] std::int64_t longer_list(const Query& query, std::int64_t list, std::int64_t value,
                                           std::int64_t copies) const;

    std::span<const Query> queries_;
    MemberLists& lists_;
    Budget& budget_;
    FaceOrder order_ = FaceOrder::highest_first;
    std::int64_t reach_ = 0;
    std::vector<Ranks> windows_;    ///< The ranks that each query looks at.
    std::optional<Ranks> in_sets_;  ///< The same, if any queries about sets.
    Members cuts_;                  ///< If all the queries are counts, where their answers change.
    Rows additions_{4};             ///< To lists, which are slow to make and are asked for again and again.
    std::vector<std::int64_t> longer_lists_;
    Budget::Hold held_;
};

}  // namespace rpgtool
