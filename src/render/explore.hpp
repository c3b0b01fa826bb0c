#pragma once

#include "game/game.hpp"
#include "render/turn.hpp"

// What the prompt of `--explore` shows.

namespace rpgtool {

struct Turn {
    const Recorder* rolled = nullptr;  ///< The dice of the move that was just made, if they are to be shown.
    std::string remark = {};
    std::optional<Point> focus = {};  ///< The party, if not given.
    bool describes = false;           ///< The place where the party is.
};

/// The map around the focus, what was rolled and found, and the numbered exits.
void write_exploring_turn(const Page& page, const Game& game, const GameStyle& style, const Turn& turn);
/// The whole level, with its legend and key.
void write_explored_level(const Page& page, const Game& game, const GameStyle& style);

}  // namespace rpgtool
