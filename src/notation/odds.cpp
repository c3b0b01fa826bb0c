#include "notation/odds.hpp"

#include <map>

#include "notation/odds/faces.hpp"
#include "notation/odds/term.hpp"

// The odds of an expression: a distribution for each node of its tree, from those of the node's parts.

namespace rpgtool {
namespace {

using syntax::Operator;

/// If so, the node takes long only if it has many values.
bool only_adds_dice(const syntax::Node& node) {
    if (const auto* const dice = std::get_if<syntax::Dice>(&node.form)) return !dice->term.modified;
    const auto* const arithmetic = std::get_if<syntax::Arithmetic>(&node.form);
    if (arithmetic == nullptr) return node.constant().has_value();
    const bool adds = arithmetic->sign == Operator::add || arithmetic->sign == Operator::subtract;
    return adds && only_adds_dice(*arithmetic->left) && only_adds_dice(*arithmetic->right);
}

template <class Weight>
class TreeOdds {
public:
    using Chances = Distribution<Weight>;

    TreeOdds(const Program& program, Thoroughness thoroughness, Budget& budget)
        : program_(program), thoroughness_(thoroughness), budget_(budget) {
        for (const DiceTerm* term : program.terms) ++still_to_come_[program.text_of(*term)];
    }

    Chances of(const syntax::Node& node) {
        return std::visit([&](const auto& form) { return this->of(form, node.position); }, node.form);
    }

private:
    std::pair<Chances, Chances> of_both(const syntax::Node& first, const syntax::Node& second) {
        Chances left = of(first);
        const Budget::Hold hold(budget_, left.bytes());
        return {std::move(left), of(second)};
    }

    static Chances of(const syntax::Number& number, std::size_t /*position*/) {
        return Chances::constant(number.value);
    }

    [[nodiscard]] Chances of(const syntax::Variable& /*variable*/, std::size_t position) const {
        program_.fail_at(position, "a name has no odds; write its value");
    }

    Chances of(const syntax::Dice& dice, std::size_t /*position*/) {
        const auto parts = [&] {
            // The term is worked out for each of those values, which takes far longer than finding them.
            constexpr double least_ratio = 20;
            const Budget::Share share(
                budget_, only_adds_dice(*dice.count) && only_adds_dice(*dice.sides) ? least_ratio : 1);
            return of_both(*dice.count, *dice.sides);
        }();
        const Chances& counts = parts.first;
        const Chances& sides = parts.second;
        constexpr Steps to_check = 300;
        budget_.spend(sides.count() * to_check);
        for (const auto& die : sides.entries) {
            program_.check(dice.term, counts.entries.front().value, die.value);
            program_.check(dice.term, counts.entries.back().value, die.value);
        }

        const Budget::Share share(budget_, still_to_come_[program_.text_of(dice.term)]--);
        const auto with_sides = [&](std::int64_t top) {
            return term_distribution(dice.term, counts, top, thoroughness_, budget_);
        };
        Chances totals = sides.then(with_sides, budget_);
        if (sides.unsure) totals.doubt({});
        return totals;
    }

    Chances of(const syntax::Arithmetic& arithmetic, std::size_t position) {
        const auto [left, right] = of_both(*arithmetic.left, *arithmetic.right);
        const auto calculate = [&](std::int64_t a, std::int64_t b) {
            return program_.calculate(arithmetic.sign, a, b, position);
        };
        if (arithmetic.sign == Operator::multiply)
            return left.combine(right, calculate, std::multiplies<>(), budget_);
        if (arithmetic.sign == Operator::divide)
            return left.combine(right, calculate, std::divides<>(), budget_);

        // In a long sum of the same dice, each is added to a wider total than the last.
        const auto* const dice = std::get_if<syntax::Dice>(&arithmetic.right->form);
        const Budget::Share share(budget_,
                                  dice == nullptr ? 1 : still_to_come_[program_.text_of(dice->term)] / 2);
        return arithmetic.sign == Operator::add ? left.plus(right, budget_)
                                                : difference(left, right, position);
    }

    Chances of(const syntax::Test& test, std::size_t position) {
        const auto [left, right] = of_both(*test.left, *test.right);
        const Condition against_zero{test.comparison, 0};
        return difference(left, right, position)
            .map([&](std::int64_t margin) { return against_zero.holds(margin) ? 1 : 0; },
                 [&](Span margins) { return truth(against_zero, margins); }, budget_);
    }

    [[nodiscard]] Chances difference(const Chances& left, const Chances& right, std::size_t position) const {
        const auto negate = [&](std::int64_t value) {
            return program_.calculate(Operator::subtract, 0, value, position);
        };
        return left.plus(right.map(negate, std::negate<>(), budget_), budget_);
    }

    const Program& program_;
    Thoroughness thoroughness_;
    Budget& budget_;
    std::map<std::string_view, double> still_to_come_;  ///< Terms, by how they are written.
};

}  // namespace

template <class Weight>
Distribution<Weight> distribution_of(const Program& program, Thoroughness thoroughness, Budget& budget) {
    return TreeOdds<Weight>(program, thoroughness, budget).of(*program.root);
}

template Distribution<double> distribution_of(const Program&, Thoroughness, Budget&);
template Distribution<Whole> distribution_of(const Program&, Thoroughness, Budget&);

Odds notation_odds(const Program& program, Precision precision, Budget& budget) {
    return or_too_large("ask about fewer or smaller dice", precision, [&] {
        if (precision == Precision::floating)
            return summarize(distribution_of<double>(program, 1, budget), budget);
        return summarize(deep_enough(std::bind_front(distribution_of<Whole>, std::cref(program)), budget),
                         budget);
    });
}

}  // namespace rpgtool
