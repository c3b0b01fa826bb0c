#pragma once

#include "pool/roll.hpp"

// Spending Willpower after a roll, to roll some of its dice again.

namespace rpgtool {

/// Whether the pool's edition allows that.
bool takes_willpower_afterwards(const Pool& pool);

class WillpowerReroll {
public:
    /// `places` count from 1. With none, it takes the first dice that failed. Throws Error if the rules
    /// do not allow it.
    WillpowerReroll(const CheckedPool& pool, const RolledPool& first, const std::vector<std::size_t>& places);

    /// With Willpower among its options.
    [[nodiscard]] const CheckedPool& pool() const { return pool_; }
    [[nodiscard]] RolledPool roll(Rng& rng) const;
    [[nodiscard]] PoolOdds odds(Precision precision, Budget& budget) const;

private:
    [[nodiscard]] Verdict verdict_with(const std::vector<int>& new_faces) const;

    CheckedPool pool_;
    RolledPool first_;
    std::vector<std::size_t> dice_;  ///< The indices of the dice to reroll, ascending.
};

}  // namespace rpgtool
