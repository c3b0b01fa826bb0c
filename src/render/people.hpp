#pragma once

#include <span>

#include "campaign/person.hpp"
#include "game/game.hpp"
#include "page/page.hpp"

// What `who` writes.

namespace rpgtool {

/// In text, a line each, with what has changed first.
void write_people(const Page& page, const Game& game, std::span<const Person* const> people);
/// In text, all that is known of them.
void write_person(const Page& page, const Game& game, const Person& person);

/// A key as people read it. The game's, and those of the shipped sheet, are in the page's language.
std::string label_for(const Page& page, const Game& game, const std::string& key,
                      const std::string& as_written);
/// Such as "Prone" or "Exhaustion 2". Empty if it is not marked.
std::string condition_text(const Page& page, const Game& game, const Value& value);
/// Such as "9 of 12", or "2 (Hurt)" if the game has words for its levels.
std::string score_text(const Page& page, const Game& game, const std::string& key, Score score);

}  // namespace rpgtool
