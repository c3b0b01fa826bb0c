#pragma once

#include "attrs/system.hpp"
#include "odds/cost.hpp"
#include "odds/range.hpp"

// What the files in methods/ share. Each defines a MethodRules, with its odds beside its rule.

namespace rpgtool {

// The die that several methods start from. Face 1 is the common value, and the other faces run from the
// minimum to the maximum: for XR-III, a d6 that reads 2, 1, 2, 3, 4, 5.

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

// The characters of a system, counted and listed in ascending order.

/// The scores that `attribute` may have if the total is still to be reached, when those before it add up to
/// `so_far`.
Range reachable(const AttributeSystem& system, std::size_t attribute, std::int64_t so_far);
/// The ways that `count` attributes can add up to `sum` or less.
BigInt ways_up_to(const AttributeSystem& system, std::int64_t count, std::int64_t sum);
BigInt valid_count(const AttributeSystem& system);

using VisitCharacter = std::function<void(const Scores&)>;

/// Pays for working out, keeping and listing the chances of `count` characters.
void pay_for_characters(const AttributeSystem& system, double count, Length chance, Budget& budget);

/// Pays for the valid characters, and visits each.
void for_each_valid(const AttributeSystem& system, Length chance, Budget& budget,
                    const VisitCharacter& visit);

/// The number of characters, valid or not.
double chaotic_count(const AttributeSystem& system);
/// Visits every character, valid or not. The caller pays the budget.
void for_each_chaotic(const AttributeSystem& system, const VisitCharacter& visit);

/// The length of a chance whose denominator is no more than a product of a few dice.
template <class Number>
inline constexpr Length short_chance{is_exact<Number> ? 1 : 0};

/// Scales weights into chances.
template <class Number>
ScoreChances<Number> normalized(ScoreChances<Number> weights) {
    Number total = 0;
    for (const auto& [scores, weight] : weights) total += weight;
    for (auto& [scores, weight] : weights) weight /= total;
    return weights;
}

}  // namespace rpgtool
