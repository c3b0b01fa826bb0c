#include "attrs/attribute_die.hpp"

#include "rng/limits.hpp"

namespace rpgtool {

std::int64_t common_value(const AttributeSystem& system) {
    // Counted from the minimum, so that halves round up for negative totals too.
    const std::int64_t count = std::ssize(system.names);
    return system.min + (2 * (system.total - count * system.min) + count) / (2 * count);
}

std::optional<Message> attribute_die_fault(const AttributeSystem& system) {
    return sides_fault(attribute_die_sides(system), phrase("narrow the range"));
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

}  // namespace rpgtool
