#pragma once

#include "adventure/outline.hpp"
#include "npc/sheet.hpp"

// The seven passes that write an adventure, in their order. Each has a paragraph in docs/adventures.md.

namespace rpgtool {

void write_premise(Outline& outline, const Sheet& villains);
void write_finale(Outline& outline);
void write_factions(Outline& outline);
void write_locks(Outline& outline);
void write_secrets(Outline& outline);
void write_chambers(Outline& outline);
void write_tables(Outline& outline);

// For a reroll.

/// Where the text of a chamber comes from, by its kind and its role.
ChamberOrder order_of(const Outline& outline, const LevelOutline& level, int chamber);
/// Gives the chamber its text and its furniture.
void describe_chamber(Outline& outline, LevelOutline& level, int chamber);
/// None if nothing lives there, or what does stays at home.
std::optional<Wanderer> wanderer_from(Outline& outline, const LevelOutline& level, int chamber);
Wanderer minions_on_an_errand(Outline& outline, const LevelOutline& level);

}  // namespace rpgtool
