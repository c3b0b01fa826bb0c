#pragma once

#include "adventure/draft.hpp"
#include "npc/sheet.hpp"

// The seven passes that write an adventure, in their order. Each has a paragraph in docs/adventures.md.

namespace rpgtool {

void write_premise(AdventureDraft& draft, const Sheet& villains);
void write_finale(AdventureDraft& draft);
void write_factions(AdventureDraft& draft);
void write_locks(AdventureDraft& draft);
void write_secrets(AdventureDraft& draft);
void write_chambers(AdventureDraft& draft);
void write_tables(AdventureDraft& draft);

// For a reroll.

/// Where the text of a chamber comes from, by its kind and its role.
ChamberRequest request_of(const AdventureDraft& draft, const LevelDraft& level, int chamber);
/// Gives the chamber its text and its furniture.
void describe_chamber(AdventureDraft& draft, LevelDraft& level, int chamber);
/// None if nothing lives there, or what does stays at home.
std::optional<Wanderer> wanderer_from(AdventureDraft& draft, const LevelDraft& level, int chamber);
Wanderer minions_on_an_errand(AdventureDraft& draft, const LevelDraft& level);

}  // namespace rpgtool
