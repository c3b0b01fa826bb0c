#pragma once

#include "odds/distribution.hpp"
#include "odds/ranks.hpp"

namespace rpgtool {

/// Some dice that all have the same chances.
template <class Weight>
struct Handful {
    std::int64_t count;
    const Distribution<Weight>* die;
};

template <class Weight>
std::int64_t dice_in(const std::vector<Handful<Weight>>& handfuls) {
    std::int64_t dice = 0;
    for (const Handful<Weight>& handful : handfuls) dice += handful.count;
    return dice;
}

/// The distribution of the sum of `score(value)` over the kept dice. The caller must mark what is inexact.
template <class Weight>
Distribution<Weight> kept_sum(const std::vector<Handful<Weight>>& handfuls, Ranks kept,
                              const std::function<std::int64_t(std::int64_t)>& score, Budget& budget);

}  // namespace rpgtool
