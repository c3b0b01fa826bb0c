#include "notation/odds/answers.hpp"

#include <numeric>

#include "notation/odds/accumulator.hpp"
#include "notation/odds/faces.hpp"
#include "odds/sweep.hpp"

// A sweep over the faces, as in odds/keep.cpp. A state is a row: how many dice of each handful are still
// waiting, and then the accumulator's scores. No combination of dice is ever listed.

namespace rpgtool {
namespace {

template <class Weight>
class QuerySweep {
public:
    QuerySweep(const std::vector<Handful<Weight>>& handfuls, QueryAccumulator& accumulator, Budget& budget)
        : accumulator_(accumulator),
          budget_(budget),
          handfuls_(handfuls.size()),
          states_(handfuls_ + accumulator.width()),
          finished_(accumulator.width()) {
        for (const Handful<Weight>& handful : handfuls) {
            row_.push_back(handful.count);
            unswept_.push_back(handful.die->total);
            dice_ += handful.count;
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
    std::int64_t dice_ = 0;
    std::vector<Weight> unswept_;  ///< For each handful, the weight of the values still to come.
    Joint<Weight> states_;
    Joint<Weight> finished_;  ///< The scores that no waiting die can change.
    std::vector<std::int64_t> row_;
    /// Cached for one step.
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Weight>> count_weights_;
};

/// Bounds on the answer for a single member within `values`, or nothing if the answer does not depend on it.
std::optional<Bounds> bounds_on(const Query& query, Bounds values) {
    if (query.sets > 0) return std::nullopt;
    if (query.kind == QueryKind::members) return Bounds{};
    if (query.kind != QueryKind::count)
        return query.among({0, 1}).size() > 0 ? std::optional(values) : std::nullopt;
    const Bounds matches = truth(query.condition, values);
    const bool counts_all = query.condition.number == Query{}.condition.number;
    return matches.width() > 0 && !counts_all ? std::optional(matches) : std::nullopt;
}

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

template <class Weight>
Joint<Weight> answers_of_one(const Distribution<Weight>& totals, Queries queries, MemberLists& lists,
                             Budget& budget) {
    Joint<Weight> answers(queries.size());
    Members row(queries.size());
    for (const auto& [total, weight] : totals.entries) {
        budget.spend(answers.to_add(totals.length(), length_of(Weight{1})));
        budget.make_room(totals.bytes() + answers.bytes());
        for (std::size_t i = 0; i < queries.size(); ++i) row[i] = lists.answer(queries[i], {total});
        answers.add(row, weight, 1);
    }
    if (const std::optional<Bounds> inexact = totals.inexact) {
        std::vector<std::optional<Bounds>> bounds;
        for (const Query& query : queries) bounds.push_back(bounds_on(query, *inexact));
        mark_inexact_answers(answers, bounds);
    }
    return answers;
}

template <class Weight>
void mark_inexact_answers(Joint<Weight>& answers, const std::vector<std::optional<Bounds>>& bounds) {
    RowBounds box(bounds.size());
    for (std::size_t row = 0; row < answers.rows.size(); ++row) {
        for (std::size_t i = 0; i < box.size(); ++i)
            box[i] = bounds[i].value_or(exactly(answers.rows[row][i]));
        answers.mark_inexact(box);
    }
}

template Joint<double> answers_among(const std::vector<Handful<double>>&, Ranks, Queries, MemberLists&,
                                     Budget&);
template Joint<BigInt> answers_among(const std::vector<Handful<BigInt>>&, Ranks, Queries, MemberLists&,
                                     Budget&);
template Joint<double> answers_of_one(const Distribution<double>&, Queries, MemberLists&, Budget&);
template Joint<BigInt> answers_of_one(const Distribution<BigInt>&, Queries, MemberLists&, Budget&);
template void mark_inexact_answers(Joint<double>&, const std::vector<std::optional<Bounds>>&);
template void mark_inexact_answers(Joint<BigInt>&, const std::vector<std::optional<Bounds>>&);

}  // namespace rpgtool
