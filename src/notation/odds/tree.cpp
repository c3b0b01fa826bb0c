#include "notation/odds/tree.hpp"

#include "notation/odds/cases.hpp"
#include "notation/odds/members.hpp"
#include "pool/odds.hpp"

// The distribution of each kind of node.

namespace rpgtool {
namespace {

using namespace syntax;

template <class Weight>
Distribution<Weight> facet_of(const PoolWeights<Weight>& pool, PoolFacet facet) {
    if (facet == PoolFacet::total) return pool.totals;
    std::vector<typename Distribution<Weight>::Entry> entries;
    Weight rest = pool.verdicts.total;
    const auto add = [&](const auto& weights) {
        for (const auto& [verdict, weight] : weights) {
            if (weight > 0) entries.push_back({static_cast<std::int64_t>(verdict), weight});
            rest -= weight;
        }
    };
    if (facet == PoolFacet::outcome) {
        add(pool.verdicts.outcomes);
    } else {
        add(pool.verdicts.details);
        if (rest > 0) entries.push_back({-1, rest});
    }
    Distribution<Weight> verdicts = Distribution<Weight>::tally(std::move(entries));
    if (!pool.verdicts.are_exact) verdicts.mark_inexact({});
    return verdicts;
}

}  // namespace

template <class Weight>
TreeOdds<Weight>::TreeOdds(const Program& program, const Node& result, StringTable& words,
                           DepthFactor depth_factor, Budget& budget)
    : program_(program),
      result_(result),
      words_(words),
      depth_factor_(depth_factor),
      budget_(budget),
      plan_(plan_for(program, result, budget)),
      facts_(plan_.facts),
      lists_(budget),
      kept_(budget, 0) {
    for (const DiceTerm* term : plan_.terms) ++still_to_come_[program.text_of(*term)];
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::of_result(PoolFacet facet) {
    facet_ = facet;
    return conditioned_total(result_);
}

template <class Weight>
Joint<Weight> TreeOdds<Weight>::of_each_item() {
    const std::size_t width = operands_of(result_).size();
    return conditioned<Answers>(result_, width, [&] {
        const std::vector<Chances> totals = operand_totals(result_);
        Answers all = side_by_side(totals, budget_);
        if (std::ranges::any_of(totals, [](const Chances& each) { return each.inexact.has_value(); }))
            all.mark_inexact(RowBounds(width));
        return all;
    });
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::total(const Node& node) {
    if (node.known) return total_within(node);
    if (!is_repeating_ || !plan_.independent.contains(&node)) return conditioned_total(node);
    auto found = remembered_.find(&node);
    if (found == remembered_.end()) {
        is_repeating_ = false;
        found = remembered_.emplace(&node, conditioned_total(node)).first;
        is_repeating_ = true;
        kept_.grow(found->second.bytes());
    }
    pay_to_store(budget_, found->second.count(), found->second.length());
    return found->second;
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::conditioned_total(const Node& node) {
    return conditioned<Chances>(node, 1, [&] { return total_within(node); });
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::total_within(const Node& node) {
    budget_.spend(to_visit<Weight>);
    if (node.known) return Chances::constant(*node.known);
    if (const auto* const dice = node.as<DiceNode>()) return dice_total(*dice, {});
    if (const auto* const group = node.as<Group>()) return group_total(*group, {});
    if (const auto* const name = node.as<Name>()) return name_total(plan_.shared[name->slot]);
    if (const auto* const quoted = node.as<Quoted>())
        return Chances::constant(words_.number_of(quoted->words));
    if (const auto* const block = node.as<StatementBlock>()) return total(block->result());

    if (const auto* const arithmetic = node.as<Arithmetic>()) return arithmetic_total(*arithmetic, node);
    if (const auto* const test = node.as<Test>()) return operands(node).compared(test->comparison);
    if (node.as<Join>() != nullptr) return operands(node).joined(words_, kept_);
    if (node.as<Has>() != nullptr) return operands(node).listed(words_);
    if (node.as<Contest>() != nullptr) return operands(node).calculated(Operator::subtract);

    if (const auto* const negation = node.as<Negation>())
        return where({Comparison::equal, 0}, total(*negation->condition), budget_);
    if (const auto* const logic = node.as<Logic>()) {
        return by_truth<Chances>(truth_of(*logic->left), 1, [&](bool holds) {
            return holds == logic->settled_by ? Chances::constant(holds ? 1 : 0) : truth_of(*logic->right);
        });
    }
    if (const auto* const branch = node.as<Branch>()) {
        return by_truth<Chances>(truth_of(*branch->condition), 1, [&](bool holds) {
            return total(holds ? *branch->then : *branch->otherwise);
        });
    }

    if (const auto* const aggregate = node.as<Aggregate>()) return aggregate_total(*aggregate);
    if (const auto* const sets = node.as<Sets>()) return answer(*sets->subject, {.sets = 1});
    if (const auto* const call = node.as<PoolCall>()) return pool_total(*call, node);
    // Only a Variable is left, as a Repeat is handled by its group.
    program_.fail_at(node.position, phrase("a name has no odds; write its value"));
}

template <class Weight>
std::pair<Distribution<Weight>, Distribution<Weight>> TreeOdds<Weight>::both_totals(const Node& first,
                                                                                    const Node& second) {
    Chances left = total(first);
    const Budget::Hold hold(budget_, left.bytes());
    return {std::move(left), total(second)};
}

template <class Weight>
Operands<Weight> TreeOdds<Weight>::operands(const Node& node) {
    check_operator_fits(node, plan_, is_exact<Weight> ? Precision::exact : Precision::floating, budget_);
    const std::vector<const Node*> sides = operands_of(node);
    auto [left, right] = both_totals(*sides.front(), *sides.back());
    return {program_, node.position, std::move(left), std::move(right), budget_};
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::truth_of(const Node& condition) {
    return condition.type == Type::truth ? total(condition)
                                         : where({Comparison::unequal, 0}, total(condition), budget_);
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::name_total(const SharedValue& shared) {
    if (shared.queries.empty()) return total(*shared.value);
    return shared.is_listed() ? only_column(answers_of_name(shared, std::array{Query{}}), budget_)
                              : assumed(shared.fact_for({}));
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::arithmetic_total(const Arithmetic& arithmetic, const Node& node) {
    const Operands<Weight> both = operands(node);
    // In a long sum of the same dice, each is added to a wider total than the last.
    const auto* const dice = adds_or_subtracts(arithmetic.sign) ? arithmetic.right->as<DiceNode>() : nullptr;
    const Budget::Share share(budget_,
                              dice == nullptr ? 1 : still_to_come_[program_.text_of(dice->term)] / 2);
    return both.calculated(arithmetic.sign);
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::answer(const Node& subject, const Query& query) {
    return only_column(answers(subject, {&query, 1}), budget_);
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::aggregate_total(const Aggregate& aggregate) {
    if (aggregate.query.kind == QueryKind::detail) {
        return answer(*aggregate.subject, aggregate.query)
            .map([&](std::int64_t detail) { return words_.number_of(detail_word(detail)); },
                 [](Bounds) { return any_words; }, budget_);
    }
    if (!aggregate.number) return answer(*aggregate.subject, aggregate.query);
    const auto early = plan_.early_numbers.find(aggregate.number.get());
    const Chances numbers =
        early != plan_.early_numbers.end() ? assumed(early->second) : total(*aggregate.number);
    return for_each_value<Chances>({numbers}, 1, [&](RowView number) {
        return answer(*aggregate.subject, program_.query_of(aggregate, number.front()));
    });
}

template <class Weight>
std::vector<Distribution<Weight>> TreeOdds<Weight>::operand_totals(const Node& node) {
    std::vector<Chances> totals;
    for (const Node* operand : operands_of(node)) totals.push_back(total(*operand));
    return totals;
}

template <class Weight>
Distribution<Weight> TreeOdds<Weight>::pool_total(const PoolCall& call, const Node& node) {
    return for_each_value<Chances>(operand_totals(node), 1, [&](RowView values) {
        const CheckedPool pool = program_.pool_of(call, values, node.position);
        return facet_of(pool_weights<Weight>(pool, depth_factor_, budget_),
                        &node == &within_calls(result_) ? facet_ : PoolFacet::total);
    });
}

template class TreeOdds<double>;
template class TreeOdds<BigInt>;

}  // namespace rpgtool
