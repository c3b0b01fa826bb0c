#pragma once

#include "game/guide.hpp"
#include "render/dungeon.hpp"
#include "stock/player_view.hpp"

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

/// To be read aloud: the size of the party's place, its first impression and its stairs. `level` is the game
/// master's.
std::string description_of(const Guide& guide, const KeyedLevel& level, Language language);
/// And its exits, as one would type them.
std::string exits_of(const Guide& guide, Language language);
/// The entry of the key for the party's place, without what has been read aloud.
KeyEntry secrets_of(const Guide& guide, const KeyedLevel& level, Language language, ExitsTold exits);

}  // namespace rpgtool
