#pragma once

#include "game/game.hpp"
#include "page/page.hpp"
#include "stock/encounter.hpp"
#include "tree/json_writer.hpp"

// Foes and their odds, as a key has them.

namespace rpgtool {

/// Such as "HP 9, AC 12; strike +3, 1d4+1".
std::string stat_line_of(const Person& foe, const Game& game, Language language);

/// Such as "deadly: the party wins 71%, someone falls 80%".
std::string odds_text(const EncounterOdds& odds, Language language);
/// Such as "3 × Ghoul, Gudrun": so many of each as `part` says.
std::string foes_text(const Encounter& encounter, const std::function<int(const Foe&)>& part);
/// One for each kind that has numbers and lives, and one for the dead.
std::vector<Fact> stat_lines_of(const Encounter& encounter, Language language);

/// The sentence to read aloud while all of them live.
std::string in_sight(const Encounter& encounter);
/// The same, or what is left to see after a fight.
std::string read_aloud(const Encounter& encounter, Language language);

/// These write nothing for what has no numbers.
void write_encounter_members(Json& json, const Encounter& encounter);
void write_numbers_members(Json& json, const Foe& foe);

}  // namespace rpgtool
