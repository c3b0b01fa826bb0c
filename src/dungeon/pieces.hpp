#pragma once

#include "dungeon/site.hpp"

namespace rpgtool {

/// How the note on a wall with no passage starts.
inline constexpr Phrase solid_wall = phrase("solid wall");

/// Lays the piece beyond an exit, turned to the direction of travel and made to fit. `face` is what was
/// rolled.
void place_piece(Site& site, Edge exit, BlockKind piece, int face, Rng& rng);
void place_chamber(Site& site, Edge exit, int face, Rng& rng);

/// Rolls which way the door on a chamber's edge opens.
void hang_door(Level& level, Edge edge, Rng& rng);

}  // namespace rpgtool
