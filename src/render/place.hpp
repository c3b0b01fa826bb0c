#pragma once

#include "game/pathfinder.hpp"
#include "render/dungeon_key.hpp"

// The words for where a party stands. `level` is the game master's.

namespace rpgtool {

/// To be read aloud: the place's size, first impression, stairs and visible exits.
std::string description_of(const Pathfinder& pathfinder, const KeyedLevel& level, Language language);
/// The place's entry in the key, without what has been read aloud.
KeyEntry secrets_of(const Pathfinder& pathfinder, const KeyedLevel& level, Language language,
                    ExitsTold exits);

}  // namespace rpgtool
