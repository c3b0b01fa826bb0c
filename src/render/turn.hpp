#pragma once

#include "game/player_view.hpp"
#include "render/dungeon.hpp"

// What the prompt of a game shows, whether the dungeon is explored or walked.

namespace rpgtool {

/// How a game is shown while it is played.
struct GameStyle {
    View view = View::gm;
    Charset charset = Charset::unicode;
};

/// The text that goes under a map, which may depend on the squares that are shown.
using TextUnderMap = std::function<std::vector<Part>(Box window)>;

/// The map around a block. On a terminal, or if the level is large, it is cut so that it and the text fit.
void write_turn(const Page& page, const KeyedLevel& level, const TextMapStyle& style, Point focus,
                const TextUnderMap& text);
/// The whole level and its legend. On a terminal it is drawn smaller, and then cut, until it fits.
void write_level_map(const Page& page, const KeyedLevel& level, const TextMapStyle& style);

}  // namespace rpgtool
