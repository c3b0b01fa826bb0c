#pragma once

#include "notation/odds/lists.hpp"
#include "odds/calls.hpp"
#include "odds/rows.hpp"

namespace rpgtool {

/// Whether no other handful will show the value that is being called.
enum class LastOfValue { no, yes };

/// Keeps score for some asks while the values of dice are called out. The scores are a row, which starts as
/// zeros: a number or a list for each ask, and last how many kept dice have shown the present value.
class Scorecard {
public:
    Scorecard(std::span<const Ask> asks, Ranks kept, std::int64_t dice, MemberLists& lists, Budget& budget);

    [[nodiscard]] std::size_t asks() const { return asks_.size(); }
    [[nodiscard]] std::size_t width() const { return asks_.size() + 1; }
    /// From the end that settles the answers sooner.
    [[nodiscard]] Order order() const { return order_; }
    /// How many dice must have shown for that.
    [[nodiscard]] std::int64_t reach() const { return reach_; }
    /// Neighbouring values that no ask tells apart share one, and so are called together.
    [[nodiscard]] std::int64_t stand_in_for(std::int64_t value) const;

    /// The dice at these ranks, counted in the order of the calls, show `value`.
    void score(std::span<std::int64_t> scores, std::int64_t value, Ranks showing, LastOfValue last);
    [[nodiscard]] Steps to_score() const { return 5 + 6 * static_cast<double>(asks_.size()); }
    [[nodiscard]] Members answers(RowView scores) const;

private:
    /// The score of one ask after so many more members of one value.
    std::int64_t with(std::size_t ask, std::int64_t score, std::int64_t value, std::int64_t copies);
    [[nodiscard]] std::int64_t longer_list(const Ask& ask, std::int64_t list, std::int64_t value,
                                           std::int64_t copies) const;

    std::span<const Ask> asks_;
    MemberLists& lists_;
    Budget& budget_;
    Order order_ = Order::highest_first;
    std::int64_t reach_ = 0;
    std::vector<Ranks> windows_;    ///< The ranks that each ask looks at.
    std::optional<Ranks> in_sets_;  ///< The same, if any asks about sets.
    Members cuts_;                  ///< If all the asks are counts, where their answers change.
    Rows additions_{4};             ///< To lists, which are slow to make and are asked for again and again.
    std::vector<std::int64_t> longer_lists_;
    Budget::Hold held_;
};

}  // namespace rpgtool
