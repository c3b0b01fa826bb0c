#pragma once

#include <functional>

#include "notation/program.hpp"

// Pools of d10 within a line.

namespace rpgtool {

/// The options that a pool has unless it says otherwise, under the rules that it names, if it names any.
using PoolDefaults = std::function<Pool(std::optional<RuleSet>)>;

/// Adds the hunger of the person whose pool it is, where the rules have hunger and the defaults give none.
/// That is the first person whose value is in its size, or else the one who rolls.
Pool pool_for(const syntax::Node& size, Pool defaults, const std::optional<syntax::Owner>& roller);

/// Fills in `checked`, if the pool's size and options take no dice. Throws InputError if its edition refuses
/// it.
void check_if_known(const Program& program, syntax::PoolCall& call, std::size_t position);

/// For a line with no dice: each result that is a number becomes a pool of that size, as does each side of a
/// contest.
void make_numbers_pools(Program& program, const PoolDefaults& defaults,
                        const std::optional<syntax::Owner>& roller);

/// For a line that is just plain dice, such as 5d10.
void make_dice_a_pool(Program& program, const Pool& defaults, const std::optional<syntax::Owner>& roller);

}  // namespace rpgtool
