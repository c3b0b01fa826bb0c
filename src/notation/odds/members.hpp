#pragma once

#include "notation/odds/cases.hpp"
#include "notation/odds/group.hpp"
#include "notation/odds/term.hpp"

// How TreeOdds finds the odds of dice and groups, and of what is asked of their members.

namespace rpgtool {

/// If so, the node takes long only if it has many values.
inline bool only_adds_dice(const syntax::Node& node) {
    if (node.known) return true;
    if (const auto* const dice = node.as<syntax::Dice>()) return !dice->term.modified;
    const auto* const arithmetic = node.as<syntax::Arithmetic>();
    return arithmetic != nullptr && adds_or_subtracts(arithmetic->sign) &&
           only_adds_dice(*arithmetic->left) && only_adds_dice(*arithmetic->right);
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::answers(const Node& node, Asks asks) {
    if (asks.size() == 1 && asks.front().is_total()) return as_column(total(node), budget_);
    return with_openings<Answers>(node, asks.size(), [&] { return answers_within(node, asks); });
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::answers_within(const Node& node, Asks asks) {
    using namespace syntax;
    budget_.spend(to_visit<Weight>);
    const bool has_one_member = node.known || (node.modified() != nullptr && node.modified()->term.success);
    if (has_one_member) return answers_of_one(total_within(node), asks, lists_, budget_);

    if (const auto* const name = node.as<Name>()) return answers_of_name(plan_.opened[name->slot], asks);
    if (const auto* const block = node.as<Block>()) return answers(*block->statements.back().value, asks);
    if (const auto* const sets = node.as<Sets>()) return answers(*sets->subject, through_sets(asks));
    if (const auto* const branch = node.as<Branch>()) {
        return by_truth<Answers>(truth_of(*branch->condition), asks.size(), [&](bool holds) {
            return answers(holds ? *branch->then : *branch->otherwise, asks);
        });
    }
    const bool is_a_total = asks.size() == 1 && term_that_answers(asks.front(), {});
    if (const auto* const dice = node.as<Dice>())
        return is_a_total ? as_column(dice_total(*dice, asks.front()), budget_) : dice_answers(*dice, asks);
    if (const auto* const group = node.as<Group>()) {
        if (is_a_total) return as_column(group_total(*group, asks.front()), budget_);
        return for_each_lineup<Answers>(*group, asks.size(), [&](const DiceTerm& term, const auto& members) {
            return group_answers(term, members, asks, lists_, budget_);
        });
    }
    return answers_of_one(total_within(node), asks, lists_, budget_);
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::answers_of_name(const Opened& opened, Asks asks) {
    if (opened.asks.empty()) return answers(*opened.value, asks);
    Members row;
    Spans bounds;
    for (const Ask& ask : asks) {
        const Held& fact = facts_[opened.fact_for(ask)];
        row.push_back(opened.is_listed() ? lists_.answer(ask, lists_[fact.value]) : fact.value);
        bounds.push_back(fact.unsure && opened.is_listed() ? Span{}
                                                           : fact.unsure.value_or(exactly(row.back())));
    }
    Answers known(asks.size());
    known.add(row, 1, 1);
    known.doubt(bounds);
    return known;
}

template <class Weight>
std::vector<Distribution<Weight>> TreeOdds<Weight>::blanks_of(const syntax::Modified& modified) {
    std::vector<Chances> blanks;
    for (const syntax::Blank& blank : modified.blanks) blanks.push_back(total(*blank.value));
    return blanks;
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::dice_total(const syntax::Dice& dice, const Ask& ask) {
    const auto parts = [&] {
        // The term is worked out for each of those values, which takes far longer than finding them.
        constexpr double least_ratio = 20;
        const Budget::Share share(
            budget_, only_adds_dice(*dice.count) && only_adds_dice(*dice.sides) ? least_ratio : 1);
        return both_totals(*dice.count, *dice.sides);
    }();
    const Chances& counts = parts.first;
    const Chances& sides = parts.second;

    return for_each_value<Chances>(blanks_of(dice), 1, [&](RowView blanks) {
        const DiceTerm written = filled(dice, blanks);
        constexpr Steps to_check = 300;
        budget_.spend(sides.count() * to_check + to_fill(written));
        for (const auto& die : sides.entries) {
            program_.check(written, counts.entries.front().value, written.top(die.value));
            program_.check(written, counts.entries.back().value, written.top(die.value));
        }

        const DiceTerm term = term_that_answers(ask, written).value_or(written);
        const Budget::Share share(budget_, still_to_come_[program_.text_of(term)]--);
        Chances totals = sides.then(
            [&](std::int64_t top) {
                return term_distribution(term, counts, term.top(top), thoroughness_, budget_);
            },
            budget_);
        if (sides.unsure) totals.doubt({});
        return totals;
    });
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::dice_answers(const syntax::Dice& dice, Asks asks) {
    std::vector<Chances> numbers = blanks_of(dice);
    numbers.push_back(total(*dice.count));
    numbers.push_back(total(*dice.sides));
    return for_each_value<Answers>(numbers, asks.size(), [&](RowView values) {
        const DiceTerm term = filled(dice, values.first(dice.blanks.size()));
        budget_.spend(to_fill(term));
        const std::int64_t count = values[dice.blanks.size()];
        const std::int64_t sides = term.top(values.back());
        program_.check(term, count, sides);
        return term_answers<Weight>(term, count, sides, asks, thoroughness_, lists_, budget_);
    });
}

template <class Weight>
auto TreeOdds<Weight>::kind_of(const Node& item) -> Kind {
    const auto* const repeat = item.as<syntax::Repeat>();
    if (repeat == nullptr) return {Chances::constant(1), total(item)};
    const Chances times = total(*repeat->count);
    const std::int64_t most = times.entries.back().value;
    program_.check_count(times.entries.front().value, item.position);
    program_.check_count(most, item.position);
    if (most == 0) return {times, Chances::constant(0)};

    Kind kind = kind_of(*repeat->item);
    program_.check_count(most * kind.count.entries.back().value, item.position);
    kind.count = for_each_value<Chances>(
        {times}, 1, [&](RowView count) { return kind.count.times(count.front(), budget_); });
    return kind;
}

template <class Weight>
template <class Result>
Result TreeOdds<Weight>::for_each_lineup(
    const syntax::Group& group, std::size_t width,
    const std::function<Result(const DiceTerm&, const std::vector<Handful<Weight>>&)>& next) {
    std::vector<Chances> numbers = blanks_of(group);
    std::vector<Chances> members;
    Budget::Hold hold(budget_, 0);
    for (const syntax::Operand& item : group.items) {
        Kind kind = kind_of(*item);
        hold.grow(kind.count.bytes() + kind.member.bytes());
        numbers.push_back(std::move(kind.count));
        members.push_back(std::move(kind.member));
    }
    return for_each_value<Result>(numbers, width, [&](RowView values) {
        const DiceTerm term = filled(group, values.first(group.blanks.size()));
        budget_.spend(to_fill(term));
        program_.check_modifiers(term);
        std::vector<Handful<Weight>> lineup;
        std::int64_t all = 0;
        for (const std::int64_t count : values.last(members.size())) {
            program_.check_count(all += count, term.begin);
            lineup.push_back({count, &members[lineup.size()]});
        }
        return next(term, lineup);
    });
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::group_total(const syntax::Group& group, const Ask& ask) {
    return for_each_lineup<Chances>(group, 1, [&](const DiceTerm& term, const auto& members) {
        return group_distribution(term_that_answers(ask, term).value_or(term), members, lists_, budget_);
    });
}

}  // namespace rpgtool
