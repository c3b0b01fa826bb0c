#pragma once

#include "pool/edition.hpp"

namespace rpgtool {

/// What one die of a pool came to.
struct PoolDie {
    int face = 0;
    std::size_t wave = 0;
    int successes = 0;
    bool special = false;
    bool harms = false;        ///< A 1 that cancels, is special, or is part of a critical failure.
    bool is_replaced = false;  ///< Willpower was spent on it after the roll.
};

/// A roll, with all that a writer may want to tell of it.
struct RolledPool : PoolRoll {
    std::vector<PoolDie> dice;  ///< In the order rolled.
    std::int64_t cancelled = 0;
};

RolledPool roll_pool(const CheckedPool& pool, Rng& rng);

// Spending Willpower after a roll, to roll some of its dice again.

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
