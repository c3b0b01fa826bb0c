#include "notation/odds/answers.hpp"

#include <numeric>

// A sweep over the faces, as in odds/keep.cpp. A state is a row: how many dice of each handful are still
// waiting, and then the accumulator's scores. No combination of dice is ever listed.

namespace rpgtool {
namespace {

std::int64_t overlap(Ranks a, Ranks b) {
    return std::max<std::int64_t>(0, std::min(a.last, b.last) - std::max(a.first, b.first));
}

/// Sets do not turn up in order of size, so the highest is known only at the end.
bool needs_a_list(const Query& query) {
    const bool adds_up = query.kind == QueryKind::total || query.kind == QueryKind::count;
    return query.kind == QueryKind::members || query.sets > (adds_up ? 1 : 0);
}

Members cuts_for(std::span<const Query> queries) {
    Members cuts;
    for (const Query& query : queries) {
        if (query.kind != QueryKind::count || query.sets > 0) return {};
        const std::int64_t number = query.condition.number;
        const Condition& condition = query.condition;
        cuts.push_back(std::numeric_limits<std::int64_t>::min());
        if (number > cuts.back() && condition.holds(number - 1) != condition.holds(number))
            cuts.push_back(number);
        if (number < std::numeric_limits<std::int64_t>::max() &&
            condition.holds(number) != condition.holds(number + 1))
            cuts.push_back(number + 1);
    }
    std::ranges::sort(cuts);
    return cuts;
}

/// Whether the sweep has no further step with this value.
enum class LastOfValue { no, yes };

/// Builds up the answers to some queries during a sweep over the faces. Its state is a row of scores that
/// starts as zeros: a number or a list for each query, and then how many kept dice have shown the current
/// value.
class QueryAccumulator {
public:
    QueryAccumulator(std::span<const Query> queries, Ranks kept, std::int64_t dice, MemberLists& lists,
                     Budget& budget)
        : queries_(queries), lists_(lists), budget_(budget), cuts_(cuts_for(queries)), held_(budget, 0) {
        std::int64_t reach_from_lowest = 0;
        for (const Query& query : queries) {
            const Ranks window = windows_.emplace_back(query.among(kept));
            if (window.size() == 0) continue;
            reach_ = std::max(reach_, window.last);
            reach_from_lowest = std::max(reach_from_lowest, dice - window.first);
        }
        if (reach_from_lowest < reach_) {
            order_ = FaceOrder::lowest_first;
            reach_ = reach_from_lowest;
            for (Ranks& window : windows_) window = {dice - window.last, dice - window.first};
        }
        for (std::size_t i = 0; i < queries.size(); ++i) {
            if (queries[i].sets > 0) in_sets_ = windows_[i];
        }
    }

    [[nodiscard]] std::size_t queries() const { return queries_.size(); }
    [[nodiscard]] std::size_t width() const { return queries_.size() + 1; }
    /// The order of sweep that settles the answers sooner.
    [[nodiscard]] FaceOrder order() const { return order_; }
    /// How many dice must be placed, in that order, before the answers are settled.
    [[nodiscard]] std::int64_t reach() const { return reach_; }

    /// Maps neighbouring values that no query tells apart to one value, so that they take one step.
    [[nodiscard]] std::int64_t stand_in_for(std::int64_t value) const {
        return cuts_.empty() ? value : *std::prev(std::ranges::upper_bound(cuts_, value));
    }

    /// Updates `scores` for the dice at the ranks `showing`, which show `value`. Ranks count in the order of
    /// the sweep.
    void score(std::span<std::int64_t> scores, std::int64_t value, Ranks showing, LastOfValue last) {
        if (in_sets_) scores.back() += overlap(showing, *in_sets_);
        const std::int64_t set_size = last == LastOfValue::yes ? std::exchange(scores.back(), 0) : 0;
        for (std::size_t i = 0; i < queries_.size(); ++i) {
            scores[i] = queries_[i].sets == 0 ? with(i, scores[i], value, overlap(showing, windows_[i]))
                                              : with(i, scores[i], set_size, set_size > 0 ? 1 : 0);
        }
    }

    [[nodiscard]] Members answers(RowView scores) const {
        Members answers(scores.begin(), scores.end() - 1);
        for (std::size_t i = 0; i < queries_.size(); ++i) {
            if (queries_[i].sets == 0 || !needs_a_list(queries_[i])) continue;
            Query of_the_sizes = queries_[i];
            --of_the_sizes.sets;
            answers[i] = lists_.answer(of_the_sizes, lists_[answers[i]]);
        }
        return answers;
    }

private:
    /// The score of one query after `copies` more members that show `value`.
    std::int64_t with(std::size_t query, std::int64_t score, std::int64_t value, std::int64_t copies) {
        if (copies == 0) return score;
        const Query& asked = queries_[query];
        if (!needs_a_list(asked)) {
            if (asked.kind == QueryKind::count) return score + (asked.condition.holds(value) ? copies : 0);
            return checked_sum(score, checked_product(value, copies));
        }
        budget_.spend(additions_.to_find());
        const std::size_t addition =
            additions_.number_of(std::array{static_cast<std::int64_t>(query), score, value, copies});
        if (addition == longer_lists_.size()) {
            constexpr Bytes an_addition = 136;
            held_.grow(an_addition);
            longer_lists_.push_back(longer_list(asked, score, value, copies));
        }
        return longer_lists_[addition];
    }

    [[nodiscard]] std::int64_t longer_list(const Query& query, std::int64_t list, std::int64_t value,
                                           std::int64_t copies) const {
        Members members = lists_[list];
        members.insert(members.end(), static_cast<std::size_t>(copies), value);
        if (query.sets == 1 && query.has_number()) {
            // Sets that cannot be among the highest or lowest are forgotten.
            std::ranges::sort(members);
            if (query.kind == QueryKind::highest) std::ranges::reverse(members);
            members.resize(static_cast<std::size_t>(
                std::clamp<std::int64_t>(query.condition.number, 0, std::ssize(members))));
        }
        return lists_.number_of(std::move(members));
    }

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

template <class Weight>
class QuerySweep {
public:
    QuerySweep(const std::vector<Handful<Weight>>& handfuls, QueryAccumulator& accumulator, Budget& budget)
        : accumulator_(accumulator),
          budget_(budget),
          handfuls_(handfuls.size()),
          dice_(dice_in(handfuls)),
          states_(handfuls_ + accumulator.width()),
          finished_(accumulator.width()) {
        for (const Handful<Weight>& handful : handfuls) {
            row_.push_back(handful.count);
            unswept_.push_back(handful.die->total);
        }
        row_.resize(states_.rows.width());
        states_.add(row_, 1, 1);
    }

    void advance(const FaceStep<Weight>& step, LastOfValue last) {
        const Joint<Weight> states = std::exchange(states_, Joint<Weight>(row_.size()));
        count_weights_.clear();
        held_.resize(states.bytes());
        Budget::Pace pace(budget_, states.count());
        for (std::size_t i = 0; i < states.rows.size(); ++i) {
            follow(states.rows[i], states.weights[i], step, last);
            pace.end_round();
        }
        unswept_[step.handful] = step.later;
    }

    [[nodiscard]] Joint<Weight> answers() && {
        Joint<Weight> answers(accumulator_.queries());
        held_.resize(2 * finished_.bytes());
        budget_.spend(finished_.count() * finished_.to_add(finished_.length(), length_of(Weight{1})));
        for (std::size_t i = 0; i < finished_.rows.size(); ++i)
            answers.add(accumulator_.answers(finished_.rows[i]), finished_.weights[i], 1);
        return answers;
    }

private:
    /// Adds the successors of a state: one for each number of its waiting dice that may show the step's
    /// value.
    void follow(RowView state, const Weight& weight, const FaceStep<Weight>& step, LastOfValue last) {
        std::ranges::copy(state, row_.begin());
        const std::span waiting = std::span(row_).first(handfuls_);
        const std::span scores = std::span(row_).subspan(handfuls_);
        join_handfuls(step, waiting);
        const std::int64_t placed = dice_ - std::accumulate(waiting.begin(), waiting.end(), std::int64_t{});
        const std::int64_t thrown = waiting[step.handful];
        const std::vector<Weight>& ways = count_weights_of(step, thrown, accumulator_.reach() - placed);
        pay_to_follow(weight, ways);
        const auto score = [&](std::int64_t shown, LastOfValue ends) {
            std::ranges::copy(state.subspan(handfuls_), scores.begin());
            accumulator_.score(scores, step.value, {placed, placed + shown}, ends);
        };
        if (ways.back() != 0) {
            score(accumulator_.reach() - placed, LastOfValue::yes);
            finished_.add(scores, weight,
                          ways.back() * ways_to_finish<Weight>(waiting, unswept_, step.handful, budget_));
        }
        for (std::int64_t shown = 0; shown + 1 < std::ssize(ways); ++shown) {
            const Weight& factor = ways[static_cast<std::size_t>(shown)];
            if (factor == 0) continue;
            score(shown, last);
            waiting[step.handful] = thrown - shown;
            states_.add(row_, weight, factor);
        }
    }

    void pay_to_follow(const Weight& weight, const std::vector<Weight>& ways) {
        const auto [count, length] = size_of(ways);
        const double possible = count - static_cast<double>(std::ranges::count(ways, Weight{}));
        const Steps to_score = 5 + 6 * static_cast<double>(accumulator_.queries());
        budget_.make_room(states_.bytes() + finished_.bytes());
        budget_.spend(count + possible * (to_score + states_.to_add(length_of(weight), length)));
    }

    const std::vector<Weight>& count_weights_of(const FaceStep<Weight>& step, std::int64_t dice,
                                                std::int64_t enough) {
        std::vector<Weight>& ways = count_weights_[{dice, std::min(enough, dice + 1)}];
        if (ways.empty()) {
            ways = count_weights(dice, step.here, step.later, enough, budget_);
            held_.grow(size_of(ways).bytes());
        }
        return ways;
    }

    QueryAccumulator& accumulator_;
    Budget& budget_;
    Budget::Hold held_{budget_, 0};
    std::size_t handfuls_;
    std::int64_t dice_;
    std::vector<Weight> unswept_;  ///< For each handful, the weight of the values still to come.
    Joint<Weight> states_;
    Joint<Weight> finished_;  ///< The scores that no waiting die can change.
    std::vector<std::int64_t> row_;
    /// Cached for one step.
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Weight>> count_weights_;
};

}  // namespace

template <class Weight>
Joint<Weight> answers_among(const std::vector<Handful<Weight>>& handfuls, Ranks kept, Queries queries,
                            MemberLists& lists, Budget& budget) {
    QueryAccumulator accumulator(queries, kept, dice_in(handfuls), lists, budget);
    if (accumulator.reach() == 0) {
        Joint<Weight> nothing(queries.size());
        nothing.add(Members(queries.size()), 1, 1);
        return nothing;
    }

    std::vector<Distribution<Weight>> plainer_dice;
    plainer_dice.reserve(handfuls.size());
    std::vector<Handful<Weight>> plainer;
    for (const Handful<Weight>& handful : handfuls) {
        plainer_dice.push_back(handful.die->map(
            [&](std::int64_t value) { return accumulator.stand_in_for(value); }, std::identity(), budget));
        plainer.push_back({handful.count, &plainer_dice.back()});
    }
    const std::vector<FaceStep<Weight>> steps = sweep_in(accumulator.order(), plainer, budget);
    QuerySweep<Weight> sweep(plainer, accumulator, budget);
    Budget::Pace pace(budget, static_cast<double>(steps.size()) / 2);  // Later steps often take less.
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const bool goes_on = i + 1 < steps.size() && steps[i + 1].value == steps[i].value;
        sweep.advance(steps[i], goes_on ? LastOfValue::no : LastOfValue::yes);
        pace.end_round();
    }
    return std::move(sweep).answers();
}

template Joint<double> answers_among(const std::vector<Handful<double>>&, Ranks, Queries, MemberLists&,
                                     Budget&);
template Joint<BigInt> answers_among(const std::vector<Handful<BigInt>>&, Ranks, Queries, MemberLists&,
                                     Budget&);

}  // namespace rpgtool
