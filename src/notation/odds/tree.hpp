#pragma once

#include "notation/odds/answers.hpp"
#include "notation/odds/operators.hpp"
#include "notation/odds/plan.hpp"
#include "odds/summary.hpp"

// The odds of one result: a distribution for each node of its tree, from those of the node's operands. The
// operands are independent, since every name that two of them read is conditioned on higher up, and has one
// value here.

namespace rpgtool {

/// Which odds of a pool are wanted. Outcomes and details are given as their enum values, and no detail as -1.
enum class PoolFacet { total, outcome, detail };

template <class Weight>
class TreeOdds {
public:
    using Chances = Distribution<Weight>;
    using Answers = Joint<Weight>;
    using Node = syntax::Node;

    TreeOdds(const Program& program, const Node& result, StringTable& words, DepthFactor depth_factor,
             Budget& budget);

    Chances of_result(PoolFacet facet);
    /// For a result that is a group: the totals of its items, a column each.
    Answers of_each_item();

private:
    /// The value that a fact has in the case at hand. While inexact bounds are traced, it may be anywhere
    /// within `inexact`.
    struct Assumed {
        std::int64_t value = 0;
        std::optional<Bounds> inexact;
    };

    /// One item of a group: how many members it adds, and the odds of each.
    struct Kind {
        Chances count;
        Chances member;
    };

    // tree.cpp: totals.
    Chances total(const Node& node);
    Chances conditioned_total(const Node& node);
    Chances total_within(const Node& node);

    std::pair<Chances, Chances> both_totals(const Node& first, const Node& second);
    Operands<Weight> operands(const Node& node);
    Chances truth_of(const Node& condition);
    Chances name_total(const SharedValue& shared);
    Chances arithmetic_total(const syntax::Arithmetic& arithmetic, const Node& node);
    Chances answer(const Node& subject, const Query& query);
    Chances aggregate_total(const syntax::Aggregate& aggregate);
    std::vector<Chances> operand_totals(const Node& node);
    Chances pool_total(const syntax::PoolCall& call, const Node& node);

    // members.hpp: dice, groups, and queries on their members.
    Answers answers(const Node& node, Queries queries);
    Answers answers_within(const Node& node, Queries queries);
    Answers pool_answers(const syntax::PoolCall& call, const Node& node, Queries queries);
    Answers answers_of_name(const SharedValue& shared, Queries queries);
    /// `query` is one that a term can answer with its total.
    Chances dice_total(const syntax::DiceNode& dice, const Query& query);
    std::pair<Chances, Chances> count_and_sides(const syntax::DiceNode& dice);
    Answers dice_answers(const syntax::DiceNode& dice, Queries queries);
    Chances group_total(const syntax::Group& group, const Query& query);
    Kind kind_of(const Node& item);
    std::vector<Chances> rolled_operands_of(const syntax::Modified& modified);
    DiceTerm term_with(const syntax::Modified& modified, RowView rolled_operands);
    template <class Result>
    Result for_each_makeup(
        const syntax::Group& group, std::size_t width,
        const std::function<Result(const DiceTerm&, const std::vector<Handful<Weight>>&)>& next);

    // cases.hpp: mixing the odds of several cases.
    /// Mixes `next(values)` over all the values of some independent rolls.
    template <class Result>
    Result for_each_value(const std::vector<Chances>& rolls, std::size_t width,
                          const std::function<Result(RowView)>& next);
    template <class Result>
    Result by_truth(const Chances& truth, std::size_t width, const std::function<Result(bool)>& arm);
    /// Mixes `within()` over all the values of the facts that are conditioned on at the node.
    template <class Result>
    Result conditioned(const Node& node, std::size_t width, const std::function<Result()>& within);

    // cases.hpp: the facts of shared values.
    Answers after(const ConditioningStep& step, const Answers& states,
                  const std::vector<FactNumber>& columns);
    Answers facts_of(const SharedValue& shared);
    void assume(const std::vector<FactNumber>& columns, RowView values);
    void assume(const std::vector<FactNumber>& columns, const RowBounds& bounds);
    [[nodiscard]] Chances assumed(FactNumber fact) const;

    const Program& program_;
    const Node& result_;
    StringTable& words_;
    DepthFactor depth_factor_;
    Budget& budget_;
    OddsPlan plan_;
    PoolFacet facet_ = PoolFacet::total;
    std::vector<Assumed> facts_;
    MemberLists lists_;
    Budget::Hold kept_;  ///< The memory of joined words and of `remembered_`.
    /// Whether the current node is worked out again for each case of a node above.
    bool is_repeating_ = false;
    std::map<const Node*, Chances> remembered_;  ///< The independent nodes that were met while repeating.
    /// For each term's text, how many such terms are yet to be worked out. They share the budget.
    std::map<std::string_view, double> still_to_come_;
};

}  // namespace rpgtool
