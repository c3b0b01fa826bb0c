#pragma once

#include "campaign/change.hpp"
#include "render/people.hpp"

// What the files of this folder share.

namespace rpgtool {

/// Such as "+5, 1d8+3 slashing".
std::string attack_text(const Page& page, const Game& game, const Person& person, const Attack& attack);
/// The members `values`, `attacks` and `routine`.
void write_numbers_and_attacks(Json& json, const Game& game, const Person& person);

// Both add the values that the game supplies.
Section card_of(const Page& page, const Game& game, const Person& own);
void write_person_record(Json& json, const Game& game, const Person& own);

}  // namespace rpgtool
