#pragma once

#include <optional>

#include "attrs/system.hpp"
#include "odds/numbers.hpp"
#include "odds/range.hpp"

// The die that several methods start from. Face 1 is the common value, and the other faces run from the
// minimum to the maximum: for XR-III, a d6 that reads 2, 1, 2, 3, 4, 5.

namespace rpgtool {

inline std::int64_t attribute_die_sides(const AttributeSystem& system) {
    return system.max - system.min + 2;
}
std::int64_t common_value(const AttributeSystem& system);
/// Why the system cannot have such a die, if it cannot.
std::optional<Message> attribute_die_fault(const AttributeSystem& system);
std::int64_t roll_attribute(const AttributeSystem& system, std::size_t attribute, Rng& rng);
Scores roll_chaotic(const AttributeSystem& system, Rng& rng);

/// The names of some attributes, to pass as Words. It keeps references to its arguments.
inline auto names_of(const AttributeSystem& system, const std::vector<std::size_t>& attributes) {
    return [&](Language language) {
        return joined(attributes, ", ",
                      [&](std::size_t i) { return AttributeLabel{system.names[i]}(language); });
    };
}

/// How many faces of the attribute die give a score in `range`.
inline std::int64_t faces_giving(const AttributeSystem& system, Range range) {
    return range.high - range.low + (range.holds(common_value(system)) ? 2 : 1);
}

template <class Number>
Number chaotic_chance(const AttributeSystem& system, const Scores& scores) {
    Number chance = 1;
    for (const std::int64_t score : scores) {
        chance *= number<Number>(faces_giving(system, {score, score}));
        chance /= number<Number>(attribute_die_sides(system));
    }
    return chance;
}

}  // namespace rpgtool
