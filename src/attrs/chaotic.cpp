#include "attrs/method.hpp"
#include "rng/limits.hpp"

namespace rpgtool {
namespace {

void estimate(const AttributeSystem& system, Cost& cost) {
    estimate_characters(system, chaotic_count(system), cost);
}

template <class Number>
ScoreChances<Number> chances(const AttributeSystem& system) {
    ScoreChances<Number> result;
    for_each_chaotic(system,
                     [&](const Scores& scores) { result[scores] = chaotic_chance<Number>(system, scores); });
    return result;
}

}  // namespace

std::int64_t common_value(const AttributeSystem& system) {
    // Counted from the minimum, so that halves round up for negative totals too.
    const std::int64_t count = std::ssize(system.names);
    return system.min + (2 * (system.total - count * system.min) + count) / (2 * count);
}

void check_attribute_die(const AttributeSystem& system) {
    check_sides_limit(attribute_die_sides(system), "narrow the range, or try the method 'remaining'");
}

std::int64_t roll_attribute(const AttributeSystem& system, std::size_t attribute, Rng& rng) {
    const AttributeLabel label{system.names[attribute]};
    const int face = rng.roll(static_cast<int>(attribute_die_sides(system)), label);
    const std::int64_t score = face == 1 ? common_value(system) : system.min + face - 2;
    rng.note(say(face == 1 ? phrase("{} {}, the common value") : phrase("{} {}"), label, score));
    return score;
}

Scores roll_chaotic(const AttributeSystem& system, Rng& rng) {
    Scores scores(system.names.size());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = roll_attribute(system, i, rng);
    return scores;
}

const MethodRules chaotic_rules{check_attribute_die, roll_chaotic, estimate, chances<double>,
                                chances<Fraction>};

}  // namespace rpgtool
