#pragma once

#include <functional>

#include "notation/program.hpp"

// Pools of d10 within a line.

namespace rpgtool {

/// Fills in `checked`, if the pool's size and options take no dice. Throws InputError if its edition refuses
/// it.
void check_if_known(const Program& program, syntax::PoolCall& call, std::size_t position);

/// For a line with no dice: each result that is a number becomes a pool of that size, as does each side of a
/// contest.
void make_numbers_pools(Program& program, const std::function<Pool()>& defaults);

/// For a line that is just plain dice, such as 5d10.
void make_dice_a_pool(Program& program, const Pool& defaults);

}  // namespace rpgtool
