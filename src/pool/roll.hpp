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

}  // namespace rpgtool
