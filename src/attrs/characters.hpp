#pragma once

#include <functional>

#include "attrs/system.hpp"
#include "odds/cost.hpp"
#include "odds/range.hpp"

// The characters of a system, counted and listed in ascending order.

namespace rpgtool {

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

}  // namespace rpgtool
