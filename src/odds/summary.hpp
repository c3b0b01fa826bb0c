#pragma once

#include "odds/distribution.hpp"

// From a distribution to the Odds that are shown.

namespace rpgtool {

template <class Weight>
Odds summarize(const Distribution<Weight>& distribution, Budget& budget);

/// How far explosions are followed, as a multiple of what doubles need.
using DepthFactor = int;

/// Computes with exact weights. If some fractions are missing because explosions were cut short, it follows
/// them further, for as long as that helps and stays cheap.
Distribution<BigInt> deep_enough(const std::function<Distribution<BigInt>(DepthFactor, Budget&)>& compute,
                                 Budget& budget);

/// The chance has a fraction only if the value's weight is exact.
template <class Weight>
Chance chance_of(const Distribution<Weight>& odds, std::int64_t value, const Weight& weight) {
    return odds.is_exact_at(value) ? chance_of(ratio(weight, odds.total))
                                   : chance_of(approximate(weight, odds.total));
}

}  // namespace rpgtool
