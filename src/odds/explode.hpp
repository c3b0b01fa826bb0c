#pragma once

#include "odds/distribution.hpp"

// Exploding dice. A run is a die that stops, or one that explodes followed by another run; that is unrolled
// to a depth.

namespace rpgtool {

/// A die's values, split by whether the face explodes.
template <class Weight>
struct SplitDie {
    Distribution<Weight> stops;
    Distribution<Weight> explodes;

    /// 1 if the die explodes, else 0.
    [[nodiscard]] Distribution<Weight> explosion() const {
        return Distribution<Weight>::tally({{0, stops.total}, {1, explodes.total}});
    }
};

/// How many explosions to follow so that, among `dice` dice, a longer run has a chance under 1e-16.
inline double explosion_depth(double chance, double dice) {
    constexpr double margin =
        1e-9;  // For a d10 the quotient is whole, and a logarithm's last digit differs by machine.
    return chance <= 0 ? 0 : std::ceil(std::log(1e-16 / std::max(dice, 1.0)) / std::log(chance) + margin) + 1;
}

/// The sum of a die and all the extra dice that it earns, following `depth` explosions.
template <class Weight>
Distribution<Weight> exploded(const SplitDie<Weight>& first, const SplitDie<Weight>& extra,
                              std::int64_t depth, Budget& budget) {
    if (first.explodes.entries.empty()) return first.stops;
    const auto lead = [&](const SplitDie<Weight>& die, const Distribution<Weight>& rest) {
        const auto after = [&](std::int64_t explosions) {
            return explosions == 1 ? die.explodes.plus(rest, budget) : die.stops;
        };
        return die.explosion().then(after, budget);
    };
    Distribution<Weight> run = extra.stops;
    run.mark_inexact(run.bounds() + Bounds{0, infinity} * extra.explodes.bounds());
    // Where exploding faces are worth nothing, a longer run changes nothing.
    if (extra.explodes.bounds().low == 0 && extra.explodes.bounds().high == 0) run.inexact.reset();
    for (std::int64_t followed = 1; followed < depth; ++followed) {
        const Budget::Share share(budget, static_cast<double>(depth - followed));
        run = lead(extra, run);
    }
    return lead(first, run);
}

}  // namespace rpgtool
