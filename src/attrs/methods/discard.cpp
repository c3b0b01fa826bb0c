#include "attrs/method.hpp"

// Rolls whole characters until one adds up.

namespace rpgtool {
namespace {

Scores roll_discard(const AttributeSystem& system, Rng& rng) {
    while (true) {
        Scores scores = roll_chaotic(system, rng);
        if (sum_of(scores) == system.total) return scores;
        rng.note(say("the sum is {}, not {}: start again", sum_of(scores), system.total));
    }
}

template <class Number>
ScoreChances<Number> discard_chances(const AttributeSystem& system, Budget& budget) {
    ScoreChances<Number> weights;
    for_each_valid(system, short_chance<Number>, budget, [&](const Scores& scores) {
        Number& weight = weights[scores] = 1;
        for (const std::int64_t score : scores) {
            weight *= number<Number>(faces_giving(system, {score, score}));
        }
    });
    return normalized(std::move(weights));
}

}  // namespace

extern const MethodRules discard_method{Method::discard,         "discard",
                                        attribute_die_fault,     roll_discard,
                                        discard_chances<double>, discard_chances<Fraction>};

}  // namespace rpgtool
