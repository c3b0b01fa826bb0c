#pragma once

#include "notation/program.hpp"

namespace rpgtool {

/// Rolls a term and returns its total. `dice` must have a place for each of its own dice, and grows by those
/// that are rerolled or earned. `rolled` counts the record's dice, for the limit.
std::int64_t roll_term(const Program& program, const DiceTerm& term, std::int64_t sides, Rng& rng,
                       std::vector<RolledDie>& dice, std::int64_t& rolled);

/// Clamps, keeps and counts the dice of a term or the members of a group, and gives their total.
std::int64_t settle(const Program& program, const DiceTerm& term, std::vector<RolledDie>& dice);

}  // namespace rpgtool
