#pragma once

#include "game/game.hpp"
#include "render/dungeon.hpp"

// What the prompt of a game shows.

namespace rpgtool {

/// How a game is shown while it is played.
struct GameStyle {
    View view = View::gm;
    Charset charset = Charset::unicode;
};

/// What one turn of exploring shows.
struct Turn {
    const Recorder* rolled = nullptr;  ///< The dice of the move that was just made.
    std::string remark;
    std::optional<Point> focus;  ///< The party, if not given.
};

/// What was rolled, the map around the focus and the exits. On a terminal, or if the level is large, the map
/// is cut so that all of it fits.
void write_turn(const Page& page, const Game& game, const GameStyle& style, const Turn& turn);
/// The whole level, with its legend and key.
void write_explored_level(const Page& page, const Game& game, const GameStyle& style);
void write_explore_help(const Page& page);

}  // namespace rpgtool
