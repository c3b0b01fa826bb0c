#pragma once

#include "notation/odds/cases.hpp"

// How TreeOdds carries the facts of opened names from one step to the next.

namespace rpgtool {

template <class Weight>
void TreeOdds<Weight>::hold(const std::vector<FactNumber>& columns, RowView values) {
    for (std::size_t i = 0; i < columns.size(); ++i) facts_[columns[i]] = {values[i], std::nullopt};
}

template <class Weight>
void TreeOdds<Weight>::hold(const std::vector<FactNumber>& columns, const Spans& bounds) {
    constexpr double largest = 0x1p62;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const double nearest_to_zero =
            std::clamp(std::clamp(0.0, bounds[i].low, bounds[i].high), -largest, largest);
        facts_[columns[i]] = {static_cast<std::int64_t>(nearest_to_zero),
                              bounds[i].width() > 0 ? std::optional(bounds[i]) : std::nullopt};
    }
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::held(FactNumber fact) const {
    Chances chances = Chances::constant(facts_[fact].value);
    chances.unsure = facts_[fact].unsure;
    return chances;
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::facts_of(const Opened& opened) {
    std::vector<Ask> asks = opened.asks;
    bool is_unsure = false;
    for (Ask& ask : asks) {
        if (ask.rolled_number == nullptr) continue;
        const Held& number = facts_[plan_.early_numbers.at(ask.rolled_number)];
        ask.condition.number = number.value;
        is_unsure = is_unsure || number.unsure;
    }
    Answers facts = answers(*opened.value, asks);
    if (is_unsure) facts.doubt(Spans(asks.size()));
    return facts;
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::after(const Opening& step, const Answers& states,
                                      const std::vector<FactNumber>& columns) {
    const Opened& opened = plan_.opened[step.opened];
    const Budget::Hold hold_states(budget_, states.bytes());
    Mixture<Weight> next(step.carried.size() + opened.asks.size(), budget_);
    std::optional<Answers> latest;
    const auto facts = [&]() -> const Answers& {
        const Budget::Hold hold_next(budget_, next.bytes());
        if (!latest || !step.reads_nothing) latest = facts_of(opened);
        return *latest;
    };

    std::vector<std::int64_t> lead(step.carried.size());
    Budget::Pace pace(budget_, states.count());
    for (std::size_t i = 0; i < states.rows.size(); ++i) {
        hold(columns, states.rows[i]);
        std::ranges::transform(step.carried, lead.begin(),
                               [&](FactNumber fact) { return facts_[fact].value; });
        next.add(states.weights[i], facts(), lead);
        pace.end_round();
    }
    for (const Spans& bounds : states.unsure) {
        hold(columns, bounds);
        Spans unsure_lead;
        for (const FactNumber fact : step.carried) unsure_lead.push_back(held(fact).span());
        if (!unless_faulty([&] {
                next.doubt_as(facts(), unsure_lead);
                return true;
            }))
            next.doubt_all();
    }
    return std::move(next).template result<Answers>();
}

}  // namespace rpgtool
