#pragma once

#include "notation/odds/cases.hpp"

// How TreeOdds conditions on the facts of shared values, one step after another.

namespace rpgtool {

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
