#include "notation/odds/plan.hpp"
#include "odds/cost.hpp"

namespace rpgtool {
namespace {

using namespace syntax;

struct LeastSize {
    double values = 1;
    bool may_be_flat = true;  ///< Whether all its values may be equally likely, which makes sums cheap.
};

/// Doubles lose the far ends of a large sum, but not what is within 18 standard deviations of its mean.
LeastSize least_size_of(double dice, double sides) {
    const double deviation = std::sqrt(dice * (sides * sides - 1) / 12);
    return {1 + std::min(0.9 * dice * (sides - 1), 36 * deviation), dice < 2 || sides < 2};
}

LeastSize least_size_of(const Node& node, const OddsPlan& plan) {
    if (node.known) return {};
    if (const auto* const block = node.as<StatementBlock>()) return least_size_of(block->result(), plan);
    if (const auto* const name = node.as<Name>()) {
        const SharedValue& named = plan.shared[name->slot];
        return named.queries.empty() ? least_size_of(*named.value, plan) : LeastSize{};
    }
    if (const auto* const dice = node.as<DiceNode>()) {
        if (dice->term.kind != DieKind::plain || dice->term.modified || !dice->checked) return {};
        return least_size_of(static_cast<double>(dice->count->known.value_or(0)),
                             static_cast<double>(dice->sides->known.value_or(1)));
    }
    const auto* const sum = node.as<Arithmetic>();
    if (sum == nullptr || !adds_or_subtracts(sum->sign)) return {};
    const LeastSize left = least_size_of(*sum->left, plan);
    const LeastSize right = least_size_of(*sum->right, plan);
    return {std::max(left.values, right.values), left.may_be_flat && right.may_be_flat};
}

}  // namespace

bool only_adds_dice(const Node& node) {
    if (node.known) return true;
    if (const auto* const dice = node.as<DiceNode>()) return !dice->term.modified;
    const auto* const sum = node.as<Arithmetic>();
    return sum != nullptr && adds_or_subtracts(sum->sign) && only_adds_dice(*sum->left) &&
           only_adds_dice(*sum->right);
}

void check_operator_fits(const Node& node, const OddsPlan& plan, Precision precision, Budget budget) {
    const std::vector<const Node*> operands = operands_of(node);
    const LeastSize right = least_size_of(*operands.back(), plan);
    if (right.values == 1) return;
    const LeastSize left = least_size_of(*operands.front(), plan);

    // Comparisons and contests subtract.
    const Operator sign = node.as<Arithmetic>() != nullptr ? node.as<Arithmetic>()->sign : Operator::subtract;
    if (sign == Operator::multiply || divides(sign)) {
        pay_for_pairs(budget, {left.values}, {right.values});
    } else if (adds_or_subtracts(sign) && precision == Precision::floating && !left.may_be_flat &&
               !right.may_be_flat) {
        pay_to_convolve(budget, left.values, right.values);
    }
}

}  // namespace rpgtool
