#include "notation/odds/answers.hpp"

#include <numeric>

#include "notation/odds/faces.hpp"
#include "notation/odds/scorecard.hpp"
#include "odds/calls.hpp"

// As in keeping and dropping, the values of the dice are called out one at a time. A state is a row: how many
// dice of each handful have yet to show, and then the scorecard so far. No combination of dice is listed.

namespace rpgtool {
namespace {

template <class Weight>
class Caller {
public:
    Caller(const std::vector<Handful<Weight>>& handfuls, Scorecard& card, Budget& budget)
        : card_(card),
          budget_(budget),
          handfuls_(handfuls.size()),
          states_(handfuls_ + card.width()),
          finished_(card.width()) {
        for (const Handful<Weight>& handful : handfuls) {
            row_.push_back(handful.count);
            uncalled_.push_back(handful.die->total);
            dice_ += handful.count;
        }
        row_.resize(states_.rows.width());
        states_.add(row_, 1, 1);
    }

    void call_out(const Call<Weight>& call, LastOfValue last) {
        const Joint<Weight> states = std::exchange(states_, Joint<Weight>(row_.size()));
        const Budget::Hold hold(budget_, states.bytes());
        showings_.clear();
        Budget::Pace pace(budget_, states.count());
        for (std::size_t i = 0; i < states.rows.size(); ++i) {
            follow(states.rows[i], states.weights[i], call, last);
            budget_.make_room(states_.bytes() + finished_.bytes() + showings_bytes_);
            pace.end_round();
        }
        uncalled_[call.handful] = call.later;
    }

    [[nodiscard]] Joint<Weight> answers() && {
        Joint<Weight> answers(card_.asks());
        const Budget::Hold hold(budget_, 2 * finished_.bytes());
        budget_.spend(finished_.count() * finished_.to_add(finished_.length(), length_of(Weight{1})));
        for (std::size_t i = 0; i < finished_.rows.size(); ++i)
            answers.add(card_.answers(finished_.rows[i]), finished_.weights[i], 1);
        return answers;
    }

private:
    /// Adds the states that come of one, by how many of its dice show the call's value.
    void follow(RowView state, const Weight& weight, const Call<Weight>& call, LastOfValue last) {
        std::ranges::copy(state, row_.begin());
        const std::span waiting = std::span(row_).first(handfuls_);
        const std::span scores = std::span(row_).subspan(handfuls_);
        join_handfuls(call, waiting);
        const std::int64_t placed = dice_ - std::accumulate(waiting.begin(), waiting.end(), std::int64_t{});
        const std::int64_t thrown = waiting[call.handful];
        const std::vector<Weight>& ways = showing_of(call, thrown, card_.reach() - placed);
        const auto score = [&](std::int64_t shown, LastOfValue ends) {
            std::ranges::copy(state.subspan(handfuls_), scores.begin());
            card_.score(scores, call.value, {placed, placed + shown}, ends);
        };
        const Steps to_add =
            card_.to_score() + states_.to_add(length_of(weight), length_of(ways[ways.size() / 2]));

        if (ways.back() != 0) {
            budget_.spend(to_add);
            score(card_.reach() - placed, LastOfValue::yes);
            finished_.add(scores, weight,
                          ways.back() * ways_to_finish<Weight>(waiting, uncalled_, call.handful, budget_));
        }
        budget_.spend(static_cast<double>(ways.size()));
        for (std::int64_t shown = 0; shown + 1 < std::ssize(ways); ++shown) {
            const Weight& factor = ways[static_cast<std::size_t>(shown)];
            if (factor == 0) continue;
            budget_.spend(to_add);
            score(shown, last);
            waiting[call.handful] = thrown - shown;
            states_.add(row_, weight, factor);
        }
    }

    const std::vector<Weight>& showing_of(const Call<Weight>& call, std::int64_t dice, std::int64_t enough) {
        if (showings_.empty()) showings_bytes_ = 0;
        std::vector<Weight>& ways = showings_[{dice, std::min(enough, dice + 1)}];
        if (ways.empty()) {
            ways = showing(dice, call.here, call.later, enough, budget_);
            showings_bytes_ += static_cast<double>(ways.size()) * bytes_of(length_of(ways[ways.size() / 2]));
        }
        return ways;
    }

    Scorecard& card_;
    Budget& budget_;
    std::size_t handfuls_;
    std::int64_t dice_ = 0;
    std::vector<Weight> uncalled_;  ///< For each handful, the weight of the values still to come.
    Joint<Weight> states_;
    Joint<Weight> finished_;  ///< The scorecards that no waiting die can change.
    std::vector<std::int64_t> row_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Weight>> showings_;  ///< Of this call.
    Bytes showings_bytes_ = 0;
};

/// Bounds on the answer when the one member is within `values`, unless that makes no difference.
std::optional<Span> bounds_on(const Ask& ask, Span values) {
    if (ask.sets > 0) return std::nullopt;
    if (ask.what == Asking::members) return Span{};
    if (ask.what != Asking::count) return ask.among({0, 1}).size() > 0 ? std::optional(values) : std::nullopt;
    const Span matches = truth(ask.condition, values);
    const bool counts_all = ask.condition.number == Ask{}.condition.number;
    return matches.width() > 0 && !counts_all ? std::optional(matches) : std::nullopt;
}

}  // namespace

template <class Weight>
Joint<Weight> answers_among(const std::vector<Handful<Weight>>& handfuls, Ranks kept, Asks asks,
                            MemberLists& lists, Budget& budget) {
    Scorecard card(asks, kept, dice_in(handfuls), lists, budget);
    if (card.reach() == 0) {
        Joint<Weight> nothing(asks.size());
        nothing.add(Members(asks.size()), 1, 1);
        return nothing;
    }

    std::vector<Distribution<Weight>> plainer_dice;
    plainer_dice.reserve(handfuls.size());
    std::vector<Handful<Weight>> plainer;
    for (const Handful<Weight>& handful : handfuls) {
        plainer_dice.push_back(handful.die->map([&](std::int64_t value) { return card.stand_in_for(value); },
                                                std::identity(), budget));
        plainer.push_back({handful.count, &plainer_dice.back()});
    }
    const std::vector<Call<Weight>> calls = calls_in(card.order(), plainer, budget);
    Caller<Weight> caller(plainer, card, budget);
    Budget::Pace pace(budget, static_cast<double>(calls.size()) / 2);  // The later calls often take less.
    for (std::size_t i = 0; i < calls.size(); ++i) {
        const bool goes_on = i + 1 < calls.size() && calls[i + 1].value == calls[i].value;
        caller.call_out(calls[i], goes_on ? LastOfValue::no : LastOfValue::yes);
        pace.end_round();
    }
    return std::move(caller).answers();
}

template <class Weight>
Joint<Weight> answers_of_one(const Distribution<Weight>& totals, Asks asks, MemberLists& lists,
                             Budget& budget) {
    Joint<Weight> answers(asks.size());
    Members row(asks.size());
    for (const auto& [total, weight] : totals.entries) {
        budget.spend(answers.to_add(totals.length(), length_of(Weight{1})));
        budget.make_room(totals.bytes() + answers.bytes());
        for (std::size_t i = 0; i < asks.size(); ++i) row[i] = lists.answer(asks[i], {total});
        answers.add(row, weight, 1);
    }
    if (const std::optional<Span> unsure = totals.unsure) {
        std::vector<std::optional<Span>> bounds;
        for (const Ask& ask : asks) bounds.push_back(bounds_on(ask, *unsure));
        doubt_answers(answers, bounds);
    }
    return answers;
}

template <class Weight>
void doubt_answers(Joint<Weight>& answers, const std::vector<std::optional<Span>>& bounds) {
    Spans box(bounds.size());
    for (std::size_t row = 0; row < answers.rows.size(); ++row) {
        for (std::size_t i = 0; i < box.size(); ++i)
            box[i] = bounds[i].value_or(exactly(answers.rows[row][i]));
        answers.doubt(box);
    }
}

template Joint<double> answers_among(const std::vector<Handful<double>>&, Ranks, Asks, MemberLists&, Budget&);
template Joint<Whole> answers_among(const std::vector<Handful<Whole>>&, Ranks, Asks, MemberLists&, Budget&);
template Joint<double> answers_of_one(const Distribution<double>&, Asks, MemberLists&, Budget&);
template Joint<Whole> answers_of_one(const Distribution<Whole>&, Asks, MemberLists&, Budget&);
template void doubt_answers(Joint<double>&, const std::vector<std::optional<Span>>&);
template void doubt_answers(Joint<Whole>&, const std::vector<std::optional<Span>>&);

}  // namespace rpgtool
