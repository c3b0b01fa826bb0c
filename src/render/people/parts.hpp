#pragma once

#include "campaign/change.hpp"
#include "render/people.hpp"

// What the files of this folder share.

namespace rpgtool {

// Both add the values that the game supplies.
Section card_of(const Page& page, const Game& game, const Person& own);
void write_person_record(Json& json, const Game& game, const Person& own);

}  // namespace rpgtool
