#pragma once

#include <functional>

#include "notation/program.hpp"

// Pools of d10 within a line.

namespace rpgtool {

/// Returns the default options of a pool, given the rules that it names, if any.
using PoolDefaults = std::function<Pool(std::optional<RuleSet>)>;

/// Returns `defaults` with the hunger of the pool's owner, if the rules have hunger and none is set. The
/// owner is the first person whose value is in `size`, else the roller.
Pool pool_for(const syntax::Node& size, Pool defaults, const std::optional<syntax::Owner>& roller);

/// Fills in `checked`, if the pool's size and options take no dice. Throws Error if its edition refuses
/// it.
void check_if_known(const Program& program, syntax::PoolCall& call, std::size_t position);

/// For a line with no dice: each result that is a number becomes a pool of that size, as does each side of a
/// contest.
void make_numbers_pools(Program& program, const PoolDefaults& defaults,
                        const std::optional<syntax::Owner>& roller);

/// For a line that is just plain dice, such as 5d10.
void make_dice_a_pool(Program& program, const Pool& defaults, const std::optional<syntax::Owner>& roller);

}  // namespace rpgtool
