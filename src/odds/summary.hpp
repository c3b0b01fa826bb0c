#pragma once

#include <functional>

#include "odds/distribution.hpp"

// From a distribution to the Odds that are shown.

namespace rpgtool {

template <class Weight>
Odds summarize(const Distribution<Weight>& distribution, Budget& budget);

/// How far explosions are followed, as a multiple of what doubles need.
using Thoroughness = int;

/// Computes with whole weights. Fractions that are missing only because explosions were not followed far
/// enough are won by following them further, while that helps and stays cheap.
Distribution<Whole> deep_enough(const std::function<Distribution<Whole>(Thoroughness, Budget&)>& compute,
                                Budget& budget);

}  // namespace rpgtool
