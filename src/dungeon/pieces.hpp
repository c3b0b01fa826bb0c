#pragma once

#include "dungeon/dig_site.hpp"
#include "dungeon/step_dice.hpp"

namespace rpgtool {

/// Lays the piece beyond an exit, turned to the direction of travel and made to fit. `face` is what was
/// rolled.
void place_piece(DigSite& site, Edge exit, BlockKind piece, int face, StepDice& dice);
void place_chamber(DigSite& site, Edge exit, int face, StepDice& dice);

/// Rolls which way the door on a chamber's edge opens.
void hang_door(Level& level, Edge edge, StepDice& dice);

}  // namespace rpgtool
