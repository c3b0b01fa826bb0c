#pragma once

#include <functional>

#include "campaign/roster.hpp"
#include "game/game.hpp"
#include "notation/syntax.hpp"

// Parses a game's lines for nobody in particular.
namespace rpgtool {

/// The people are asked for only if a line reads a name that the game does not list, as it may be one of
/// their columns.
using PeopleIfNeeded = std::function<const Roster&()>;

/// Throws InputError for the first mistake in a line that a user wrote.
void check_game(const Game& game, const PeopleIfNeeded& people);

/// What an action reads or changes.
struct Needs {
    bool self = false;
    bool target = false;
    bool weapon = false;
    bool an_attack = false;  ///< It reads a value of the weapon that has no default.
    std::vector<syntax::ValueChange> changes = {};
};
Needs needs_of(const Action& action, const Game& game, const PeopleIfNeeded& people);

}  // namespace rpgtool
