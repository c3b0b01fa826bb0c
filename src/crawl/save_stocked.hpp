#pragma once

#include "crawl/save_json.hpp"

// What a save holds of a dungeon's key and its plot, key by key.

namespace rpgtool {

void members(auto& each, Is<Foe> auto& foe) {
    each("name", foe.name);
    each("count", foe.count);
    each.if_any("count_at", foe.count_at);
    each.if_any("given", foe.given);
    each.if_any("dead", foe.dead);
    each.if_any("rank", foe.rank);
    each.if_any("numbers", foe.numbers);
    each.if_any("stat_line", foe.stat_line);
}

void members(auto& each, Is<EncounterOdds> auto& odds) {
    each("wins", odds.wins);
    each("anyone_falls", odds.anyone_falls);
}

void members(auto& each, Is<Encounter> auto& encounter) {
    each("foes", encounter.foes);
    each.if_any("seen", encounter.seen);
    each.if_any("meant", encounter.meant);
    each.if_any("odds", encounter.odds);
}

void members(auto& each, Is<Stocked::Room> auto& room) {
    each("level", room.level);
    each("chamber", room.chamber);
    each("kind", room.contents.kind);
    each("place", room.contents.place);
    each("impression", room.contents.impression);
    each("detail", room.contents.detail);
    each("treasure", room.contents.treasure);
    each.if_any("rows", room.contents.rows.by_part);
    each.if_any("threat", room.contents.threat);
    each.if_any("role", room.contents.role);
    each.if_any("sign", room.contents.sign);
    each.if_any("rerolls", room.contents.rerolls);
    each.if_any("encounter", room.contents.encounter);
    each.if_any("with", room.contents.with);
    each.if_any("trap", room.contents.trap);
    each.if_any("cue", room.contents.cue);
    each.if_any("traces", room.contents.traces);
    each.if_any("treasure_name", room.contents.treasure_name);
    each.if_any("taken_by", room.contents.taken_by);
}

void members(auto& each, Is<Stocked::Lock> auto& lock) {
    each("level", lock.level);
    each("door", lock.door);
    each("is", lock.fastening);
}

void members(auto& each, Is<Edge> auto& edge) {
    each("x", edge.at.x);
    each("y", edge.at.y);
    each("side", edge.side);
}

void members(auto& each, Is<Door> auto& door) {
    each("at", door.edge);
    each("opens", door.opens);
}

void members(auto& each, Is<KeyOrClue> auto& opener) {
    each("door", opener.door);
    each("is", opener.fastening);
    each("look", opener.look);
    each("text", opener.text);
    each("chamber", opener.chamber);
}

void members(auto& each, Is<Furniture> auto& piece) {
    each("kind", piece.kind);
    each("chamber", piece.chamber);
    each("x", piece.squares.x);
    each("y", piece.squares.y);
    each("width", piece.squares.width);
    each("height", piece.squares.height);
}

void members(auto& each, Is<Wanderer> auto& wanderer) {
    each("text", wanderer.text);
    each.if_any("home", wanderer.home);
    each.if_any("encounter", wanderer.encounter);
}

void members(auto& each, Is<Passage> auto& passage) {
    each("x", passage.at.x);
    each("y", passage.at.y);
    each.if_any("text", passage.text);
}

void members(auto& each, Is<WayCues> auto& cues) {
    each("up", cues.up);
    each("down", cues.down);
    each("dead_end", cues.dead_end);
    each("quiet", cues.quiet);
}

void members(auto& each, std::derived_from<Stocked::PlottedLevel> auto& level) {
    if constexpr (requires { level.level; }) each("level", level.level);
    each("numbers", level.plot.numbers);
    each("hung", level.hung);
    each("openers", level.plot.openers);
    each("furniture", level.plot.furniture);
    each("wanderers", level.plot.wanderers);
    each.if_any("passages", level.plot.passages);
    each.if_any("cues", level.plot.cues);
}

void members(auto& each, Is<ChamberAt> auto& place) {
    each("level", place.level);
    each("chamber", place.chamber);
    each("number", place.number);
}

void members(auto& each, Is<StoryRow> auto& thread) {
    each("tag", thread.tag);
    each("columns", thread.columns);
}

void members(auto& each, Is<SheetItem> auto& item) {
    each("key", item.key);
    each.if_any("label", item.label);
}

void members(auto& each, Is<Tie> auto& tie) {
    each("to", tie.to);
    each("name", tie.name);
    each("text", tie.text);
}

void members(auto& each, std::derived_from<CastMember> auto& character) {
    each("name", character.npc.name);
    if constexpr (requires { character.plan; }) {
        each("plan", character.plan);
        each("sway", character.sway);
    }
    each("method", character.method);
    each("items", character.layout.items);
    each("attribute_count", character.layout.attribute_count);
    each("derived_count", character.layout.derived_count);
    each("name_item", character.layout.name);
    each("subtitle", character.layout.subtitle);
    each("tracks", character.layout.tracks);
    each("numbers", character.npc.numbers);
    each("texts", character.npc.texts);
    each.if_any("tie", character.npc.tie);
}

void members(auto& each, Is<Faction> auto& faction) {
    each("name", faction.name);
    each("text", faction.text);
    each("chambers", faction.chambers);
    each("row", faction.story_row);
    each.if_any("description", faction.description);
    each.if_any("returned", faction.has_returned);
}

void members(auto& each, Is<Rumour> auto& rumour) {
    each("text", rumour.text);
    each("true", rumour.is_true);
    each.if_any("about", rumour.about);
    each.if_any("teller", rumour.teller);
}

void members(auto& each, Is<PlotClock> auto& clock) {
    each("name", clock.name);
    each("size", clock.size);
    each("text", clock.text);
    each("stages", clock.stages);
}

void members(auto& each, Is<TownPart> auto& part) {
    each("name", part.name);
    each("text", part.text);
    each.if_any("trace", part.trace);
}

void members(auto& each, Is<Town> auto& town) {
    each("name", town.name);
    each("text", town.text);
    each("inn", town.inn);
    each("shop", town.shop);
    each("people", town.people);
    each("patron", town.patron);
    each("mourner", town.mourner);
    each("traitor", town.traitor);
    each("lost", town.lost);
    each("road", town.road);
    each.if_any("old_traitors", town.old_traitors);
}

void members(auto& each, Is<FittedParty> auto& party) {
    each("group", party.group);
    each("names", party.names);
    each("game", party.game);
    each("assumptions", party.assumptions);
}

void members(auto& each, Is<UsedUp> auto& used) {
    each("rows", used.rows);
    each("words", used.words);
}

void members(auto& each, Is<Stocked::Adventure> auto& adventure) {
    each("theme", adventure.plot.theme);
    each("origin", adventure.plot.origin);
    each("ruin", adventure.plot.ruin);
    each("plot", adventure.plot.scheme);
    each("history", adventure.plot.history);
    each("hook", adventure.plot.hook);
    each("goal", adventure.plot.goal);
    each("finale", adventure.plot.finale);
    each("villain", adventure.plot.villain);
    each("factions", adventure.plot.factions);
    each("rumours", adventure.plot.rumours);
    each("levels", adventure.levels);
    each.if_any("shape", adventure.plot.shape);
    each.if_any("clock", adventure.plot.clock);
    each.if_any("town", adventure.plot.town);
    each.if_any("for", adventure.plot.fitted_to);
    each.if_any("after", adventure.plot.after);
    each.if_any("used", adventure.plot.used);
}

}  // namespace rpgtool
