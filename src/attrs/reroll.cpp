#include "attrs/method.hpp"

namespace rpgtool {
namespace {

Scores roll(const AttributeSystem& system, Rng& rng) {
    Scores scores = roll_chaotic(system, rng);
    std::int64_t so_far = 0;
    for (std::size_t i = 0; i < scores.size(); so_far += scores[i++]) {
        const ScoreRange allowed = reachable(system, i, so_far);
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
ScoreChances<Number> chances(const AttributeSystem& system) {
    ScoreChances<Number> result;
    for_each_valid(system, [&](const Scores& scores) {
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

const MethodRules reroll_rules{check_attribute_die, roll, estimate_valid, chances<double>, chances<Fraction>};

}  // namespace rpgtool
