#pragma once

#include <map>
#include <optional>

#include "attrs/attribute_die.hpp"
#include "attrs/characters.hpp"

// What the files in methods/ share. Each defines a MethodRules, with its odds beside its rule.

namespace rpgtool {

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
