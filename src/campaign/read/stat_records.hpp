#pragma once

#include "campaign/person.hpp"
#include "tree/tree.hpp"

// Creatures and characters as other tools write them in JSON and YAML. By the time that these are called,
// each of the record's plain values is the person's, under its long key.
namespace rpgtool {

/// Whether it is a monster of the SRD, 5etools or Improved Initiative, or an actor of Foundry.
bool is_a_stat_record(const Tree& record);
/// Foundry's settings for a token, which say nothing of the person.
bool is_of_a_token(const Tree& part);

/// Does nothing unless it is a whole number, and they lack this label.
void add_number(std::string_view label, const Tree& number, Person& person);

/// Gives their values the usual short keys, and marks what is only the tool's own business.
void shorten_keys(const Tree& record, Person& person);
/// Those that stand in lists, such as armour class, scores and saves.
void add_listed_numbers(const Tree& record, Person& person);
/// Their traits and actions, and so their attacks.
void add_features(const Tree& record, Person& person);

// foundry_actor.cpp

/// Null unless the record is an actor.
const Tree* system_of(const Tree& record);
void shorten_keys_of_actor(const Tree& system, Person& person);
void add_items_of_actor(const Tree& record, Person& person);

}  // namespace rpgtool
