#pragma once

#include "pool/roll.hpp"

// Willpower that is spent on a pool once its dice have fallen, where the edition lets it roll some again.

namespace rpgtool {

/// Whether the pool's edition has that.
bool takes_willpower_afterwards(const Pool& pool);

class WillpowerReroll {
public:
    /// `places` count from 1. With none, it takes the first dice that failed. Throws InputError if the rules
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
    std::vector<std::size_t> dice_;  ///< From 0, in order.
};

}  // namespace rpgtool
