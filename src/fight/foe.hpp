#pragma once

#include "campaign/person.hpp"
#include "game/game.hpp"

namespace rpgtool {

inline constexpr std::int64_t max_rank = 1000;

/// A creature, by the game's [foe]. Throws InputError if it has none.
Person foe_of_rank(const Game& game, std::string_view name, std::int64_t rank, Language language);
/// As one who has only the attacks of the game's [trap].
Person trap_of_rank(const Game& game, std::int64_t rank, Language language);

}  // namespace rpgtool
