#pragma once

#include "game/save.hpp"
#include "game/save_json.hpp"

// What a save file holds, key by key.

namespace rpgtool {

struct SaveContents {
    int format = 0;
    GameSetup setup;
    DungeonOptions options;
    std::vector<Move> moves;
    std::string check;
    UserKeys user_keys;
};

void members(auto& each, Is<Area> auto& size) {
    each("width", size.width);
    each("height", size.height);
}

void members(auto& each, Is<DungeonOptions> auto& options) {
    each("blocks", options.blocks);
    each("size", options.size);
    each("steps", options.steps);
    each("literal", options.literal);
    each("levels", options.levels);
    each("pieces", options.pieces);
    each.if_any("chambers", options.chambers);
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
}

void members(auto& each, std::derived_from<Stocked::PlottedLevel> auto& level) {
    if constexpr (requires { level.level; }) each("level", level.level);
    each("numbers", level.plot.numbers);
    each("hung", level.hung);
    each("openers", level.plot.openers);
    each("furniture", level.plot.furniture);
    each("wanderers", level.plot.wanderers);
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

void members(auto& each, Is<Villain> auto& villain) {
    each("name", villain.npc.name);
    each("plan", villain.plan);
    each("sway", villain.sway);
    each("method", villain.method);
    each("items", villain.layout.items);
    each("attribute_count", villain.layout.attribute_count);
    each("derived_count", villain.layout.derived_count);
    each("name_item", villain.layout.name);
    each("subtitle", villain.layout.subtitle);
    each("tracks", villain.layout.tracks);
    each("numbers", villain.npc.numbers);
    each("texts", villain.npc.texts);
}

void members(auto& each, Is<Faction> auto& faction) {
    each("name", faction.name);
    each("text", faction.text);
    each("chambers", faction.chambers);
    each("row", faction.story_row);
}

void members(auto& each, Is<Rumour> auto& rumour) {
    each("text", rumour.text);
    each("true", rumour.is_true);
    each.if_any("about", rumour.about);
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
}

void members(auto& each, Is<Move> auto& move) {
    each("do", move.action);
    if (move.action == Action::explore) each("exit", move.exit);
    if (move.action == Action::piece) each("piece", move.piece);
    if (move.action == Action::note) each("text", move.text);
    if (move.action == Action::walk) each.if_any("text", move.text);
    each.if_any("opened", move.opened);
    each.if_any("by_player", move.by_player);
    each.if_any("dice", move.dice);
    each.if_any("typed", move.typed);
    each.if_any("title", move.stocked.title);
    each.if_any("chambers", move.stocked.rooms);
    each.if_any("doors", move.stocked.locks);
    each.if_any("adventure", move.stocked.adventure);
    each.if_any("levels", move.stocked.rerolled_levels);
}

void members(auto& each, Is<SaveContents> auto& save) {
    each("format", save.format);
    each("seed", save.setup.seed);
    each("index", save.setup.index);
    each("faces", save.setup.faces);
    each("lang", save.setup.language);
    each("stock", save.setup.stock);
    each("tables", save.setup.tables);
    each.if_any("theme", save.setup.theme);
    each.if_any("folder", save.setup.folder);
    each("options", save.options);
    each("moves", save.moves);
    each("check", save.check);
}

}  // namespace rpgtool
