#pragma once

#include "notation/program.hpp"

// What can be told of an expression before any die is rolled.

namespace rpgtool {

/// Refuses dice that cannot be rolled, as far as their count and sides are known.
void check_dice(const Program& program, const syntax::Dice& dice);

/// A warning if the dice are counted against a number that every face meets or none does, as in 2d6>=7.
std::optional<std::string> idle_count(const Program& program, const syntax::Dice& dice);

}  // namespace rpgtool
