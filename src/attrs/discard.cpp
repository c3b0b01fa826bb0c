#include "attrs/method.hpp"

namespace rpgtool {
namespace {

Scores roll(const AttributeSystem& system, Rng& rng) {
    while (true) {
        Scores scores = roll_chaotic(system, rng);
        if (sum_of(scores) == system.total) return scores;
        rng.note(say("the sum is {}, not {}: start again", sum_of(scores), system.total));
    }
}

template <class Number>
ScoreChances<Number> chances(const AttributeSystem& system) {
    ScoreChances<Number> weights;
    for_each_valid(system, [&](const Scores& scores) {
        Number& weight = weights[scores] = 1;
        for (const std::int64_t score : scores) {
            weight *= number<Number>(faces_giving(system, {score, score}));
        }
    });
    return normalized(std::move(weights));
}

}  // namespace

const MethodRules discard_rules{check_attribute_die, roll, estimate_valid, chances<double>,
                                chances<Fraction>};

}  // namespace rpgtool
