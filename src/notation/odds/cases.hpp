#pragma once

#include "notation/odds/tree.hpp"

// How TreeOdds mixes the odds of several cases. A Result is Chances or Answers.

namespace rpgtool {

/// The fixed cost of a node, however few its values.
template <class Weight>
inline constexpr Steps to_visit = is_exact<Weight> ? 350 : 120;

/// Returns nothing if `work` throws an Error. Inexact bounds are traced through values that the dice may
/// never show together, so an error there is not the user's.
template <class Work>
auto unless_faulty(const Work& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const OverBudget&) {
        throw;
    } catch (const Error&) {
        return std::nullopt;
    }
}

template <class Weight>
template <class Result>
Result TreeOdds<Weight>::for_each_value(const std::vector<Chances>& rolls, std::size_t width,
                                        const std::function<Result(RowView)>& next) {
    std::vector<std::int64_t> certain;
    for (const Chances& roll : rolls) {
        if (const std::optional<std::int64_t> value = roll.certain()) certain.push_back(*value);
    }
    if (certain.size() == rolls.size()) return next(certain);

    const Answers cases = side_by_side(rolls, budget_);
    const Budget::Hold hold(budget_, cases.bytes());
    Mixture<Weight> mixture(width, cases.count(), budget_);
    for (std::size_t i = 0; i < cases.rows.size(); ++i) mixture.add(cases.weights[i], next(cases.rows[i]));
    if (std::ranges::any_of(rolls, [](const Chances& roll) { return roll.inexact.has_value(); }))
        mixture.mark_all_inexact();
    return std::move(mixture).template result<Result>();
}

template <class Weight>
template <class Result>
Result TreeOdds<Weight>::by_truth(const Chances& truth, std::size_t width,
                                  const std::function<Result(bool)>& arm) {
    if (const std::optional<std::int64_t> holds = truth.certain()) return arm(*holds != 0);
    Mixture<Weight> mixture(width, truth.count(), budget_);
    for (const auto& [holds, weight] : truth.entries) {
        const Result part = arm(holds != 0);
        mixture.add(weight, part);
        if (truth.inexact) mixture.mark_inexact_within(part);
    }
    if (truth.inexact && truth.entries.size() == 1) {
        const std::optional<Result> other =
            unless_faulty([&] { return arm(truth.entries.front().value == 0); });
        if (other) {
            mixture.mark_inexact_within(*other);
        } else {
            mixture.mark_all_inexact();
        }
    }
    return std::move(mixture).template result<Result>();
}

template <class Weight>
template <class Result>
Result TreeOdds<Weight>::conditioned(const Node& node, std::size_t width,
                                     const std::function<Result()>& within) {
    const auto steps = plan_.steps.find(&node);
    if (steps == plan_.steps.end()) return within();

    const bool was_repeating = std::exchange(is_repeating_, true);
    Answers states;
    states.add({}, 1, 1);
    std::vector<FactNumber> columns;
    for (const ConditioningStep& step : steps->second) {
        states = after(step, states, columns);
        const SharedValue& shared = plan_.shared[step.shared];
        columns = step.carried;
        for (std::size_t i = 0; i < shared.queries.size(); ++i) columns.push_back(shared.first_fact + i);
    }

    const Budget::Hold hold(budget_, states.bytes());
    Mixture<Weight> mixture(width, states.count(), budget_);
    for (std::size_t i = 0; i < states.rows.size(); ++i) {
        assume(columns, states.rows[i]);
        mixture.add(states.weights[i], within());
    }
    for (const RowBounds& bounds : states.inexact) {
        assume(columns, bounds);
        if (const std::optional<Result> part = unless_faulty(within)) {
            mixture.inherit_inexact(*part);
        } else {
            mixture.mark_all_inexact();
        }
    }
    is_repeating_ = was_repeating;
    return std::move(mixture).template result<Result>();
}

// How TreeOdds conditions on the facts of shared values, one step after another.

template <class Weight>
void TreeOdds<Weight>::assume(const std::vector<FactNumber>& columns, RowView values) {
    for (std::size_t i = 0; i < columns.size(); ++i) facts_[columns[i]] = {values[i], std::nullopt};
}

template <class Weight>
void TreeOdds<Weight>::assume(const std::vector<FactNumber>& columns, const RowBounds& bounds) {
    constexpr double largest = 0x1p62;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const double nearest_to_zero =
            std::clamp(std::clamp(0.0, bounds[i].low, bounds[i].high), -largest, largest);
        facts_[columns[i]] = {static_cast<std::int64_t>(nearest_to_zero),
                              bounds[i].width() > 0 ? std::optional(bounds[i]) : std::nullopt};
    }
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::assumed(FactNumber fact) const {
    Chances chances = Chances::constant(facts_[fact].value);
    chances.inexact = facts_[fact].inexact;
    return chances;
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::facts_of(const SharedValue& shared) {
    std::vector<Query> queries = shared.queries;
    bool is_inexact = false;
    for (Query& query : queries) {
        if (query.rolled_number == nullptr) continue;
        const Assumed& number = facts_[plan_.early_numbers.at(query.rolled_number)];
        query.condition.number = number.value;
        is_inexact = is_inexact || number.inexact;
    }
    Answers facts = answers(*shared.value, queries);
    if (is_inexact) facts.mark_inexact(RowBounds(queries.size()));
    return facts;
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::after(const ConditioningStep& step, const Answers& states,
                                      const std::vector<FactNumber>& columns) {
    const SharedValue& shared = plan_.shared[step.shared];
    const Budget::Hold hold(budget_, states.bytes());
    Mixture<Weight> next(step.carried.size() + shared.queries.size(), states.count(), budget_);
    std::optional<Answers> latest;
    const auto facts = [&]() -> const Answers& {
        if (!latest || !step.reads_nothing) latest = facts_of(shared);
        return *latest;
    };

    std::vector<std::int64_t> lead(step.carried.size());
    for (std::size_t i = 0; i < states.rows.size(); ++i) {
        assume(columns, states.rows[i]);
        std::ranges::transform(step.carried, lead.begin(),
                               [&](FactNumber fact) { return facts_[fact].value; });
        next.add(states.weights[i], facts(), lead);
    }
    for (const RowBounds& bounds : states.inexact) {
        assume(columns, bounds);
        RowBounds inexact_lead;
        for (const FactNumber fact : step.carried) inexact_lead.push_back(assumed(fact).bounds());
        if (const auto part = unless_faulty([&] { return &facts(); })) {
            next.inherit_inexact(**part, inexact_lead);
        } else {
            next.mark_all_inexact();
        }
    }
    return std::move(next).template result<Answers>();
}

}  // namespace rpgtool
