#pragma once

#include "game/game.hpp"
#include "render/dungeon.hpp"

namespace rpgtool {

/// What one turn of exploring shows.
struct Turn {
    const Recorder* rolled = nullptr;
    std::string remark;
    std::optional<Point> focus;  ///< The party, if not given.
};

/// What was rolled, the map around the focus and the exits. On a terminal, the map is cut so that all of it
/// fits.
void write_turn(const Page& page, const Game& game, const DungeonStyle& style, const Turn& turn);
/// The whole level, with its legend and key.
void write_explored_level(const Page& page, const Game& game, const DungeonStyle& style);
void write_explore_help(const Page& page);

}  // namespace rpgtool
