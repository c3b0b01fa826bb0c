#pragma once

#include <span>

#include "campaign/history/history.hpp"
#include "render/roll.hpp"

// What `who`, `set` and `undo` write.

namespace rpgtool {

/// In text, a line each, with what has changed first.
void write_people(const Page& page, std::span<const Person* const> people);
/// In text, all that is known of them.
void write_person(const Page& page, const Person& person);

/// The roll that said how much a value changes.
struct Cause {
    RollRecord roll;
    Provenance provenance;
};

void write_effect(const Page& page, const Effect& effect, const std::optional<Cause>& cause);

/// What `undo` took back: changes to people, or else a move.
struct Undone {
    std::vector<Effect> effects = {};
    std::string_view move = {};  ///< Such as "walk".
    std::string save = {};       ///< Empty if the move was in the dungeon that is open.
    std::optional<DungeonChanged> event = {};
};

void write_undone(const Page& page, const Undone& undone);

}  // namespace rpgtool
