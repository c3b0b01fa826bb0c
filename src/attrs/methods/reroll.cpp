#include "attrs/method.hpp"

// Rolls each attribute, and then rolls again, in order, each one that puts the total out of reach.

namespace rpgtool {
namespace {

Scores roll_reroll(const AttributeSystem& system, Rng& rng) {
    Scores scores = roll_chaotic(system, rng);
    std::int64_t so_far = 0;
    for (std::size_t i = 0; i < scores.size(); so_far += scores[i++]) {
        const Range allowed = reachable(system, i, so_far);
        const AttributeLabel label{system.names[i]};
        if (i + 1 == scores.size() && allowed.high == system.min && scores[i] != system.min) {
            scores[i] = system.min;
            rng.note(say("only the minimum is left: {} becomes {}", label, system.min));
        }
        while (!allowed.holds(scores[i])) {
            rng.note(say("with {} {} the sum cannot be {}: roll it again", label, scores[i], system.total));
            scores[i] = roll_attribute(system, i, rng);
        }
    }
    return scores;
}

template <class Number>
ScoreChances<Number> reroll_chances(const AttributeSystem& system, Budget& budget) {
    ScoreChances<Number> result;
    for_each_valid(system, short_chance<Number>, budget, [&](const Scores& scores) {
        Number chance = 1;
        std::int64_t so_far = 0;
        for (std::size_t i = 0; i < scores.size(); so_far += scores[i++]) {
            chance *= number<Number>(faces_giving(system, {scores[i], scores[i]}));
            chance /= number<Number>(faces_giving(system, reachable(system, i, so_far)));
        }
        result[scores] = chance;
    });
    return result;
}

}  // namespace

extern const MethodRules reroll_method{Method::reroll,         "reroll",
                                       attribute_die_fault,    roll_reroll,
                                       reroll_chances<double>, reroll_chances<Fraction>};

}  // namespace rpgtool
