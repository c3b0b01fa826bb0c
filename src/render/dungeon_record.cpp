#include "render/dungeon.hpp"
#include "render/encounter.hpp"
#include "render/npc.hpp"
#include "stock/passages.hpp"

// A dungeon's JSON record; docs/records.schema.json describes it.

namespace rpgtool {
namespace {

constexpr int record_format = 1;

void write_point(Json& json, Point point) {
    json.key("x").value(point.x);
    json.key("y").value(point.y);
}

void write_edge(Json& json, Edge edge) {
    write_point(json, edge.at);
    json.key("side").value(edge.side);
}

void write_box(Json& json, Box box) {
    write_point(json, {box.x, box.y});
    json.key("width").value(box.width);
    json.key("height").value(box.height);
}

void write_place(Json& json, int level, int chamber) {
    json.key("level").value(level);
    json.key("chamber").value(chamber);
}

void write_block(Json& json, const KeyedLevel& level, const Block& block) {
    write_point(json, block.at);
    json.key("kind").value(block.kind);
    std::string open;
    for (const Side side : all_sides) {
        if (block.is_open(side)) open += name_of(side).front();
    }
    json.key("open").value(open);
    json.key("rolled").value(block.rolled);
    if (block.chamber) json.key("chamber").value(*block.chamber);
    if (level.explored.seen.contains(block.at)) json.key("seen").value(true);
}

void write_chamber(Json& json, const KeyedLevel& level, const Chamber& chamber) {
    json.key("id").value(chamber.id);
    if (!level.plot.numbers.empty()) json.key("number").value(level.number_of(chamber.id));
    json.key("size").value(chamber.size);
    json.key("rolled_size").value(chamber.rolled_size);
    const auto found = level.contents.find(chamber.id);
    if (found == level.contents.end()) return;
    json.key("contents").object([&, &contents = found->second] {
        json.key("kind").value(contents.kind);
        json.key("place").value(contents.place);
        json.key("impression").value(contents.impression);
        json.key("detail").value(contents.detail);
        json.key("treasure").value(contents.treasure);
        if (contents.threat) json.key("threat").value(*contents.threat);
        if (contents.role) json.key("role").value(*contents.role);
        if (contents.sign) json.key("sign").value(*contents.sign);
        if (!contents.traces.empty()) json.key("traces").value(contents.traces);
        if (!contents.taken_by.empty()) json.key("taken_by").value(contents.taken_by);
        if (const std::string seen = in_sight(contents.encounter); !seen.empty())
            json.key("in_sight").value(seen);
        write_encounter_members(json, contents.encounter);
        if (contents.trap) json.key("trap").object([&] { write_numbers_members(json, *contents.trap); });
    });
}

void write_doors(Json& json, const KeyedLevel& level) {
    std::map<Edge, const KeyOrClue*> openers;
    for (const KeyOrClue& opener : level.plot.openers) openers[opener.door] = &opener;
    json.key("doors").objects(level.doors, [&](const Door& door) {
        write_edge(json, door.edge);
        json.key("opens").value(door.opens);
        if (door.fastening != Fastening::none) json.named(name_of(door.fastening)).value(true);
        if (level.explored.opened.contains(door.edge)) json.key("opened").value(true);
        const auto found = openers.find(door.edge);
        if (found == openers.end()) return;
        json.named(found->second->fastening == Fastening::locked ? "key" : "clue")
            .object([&, &opener = *found->second] {
                json.key("text").value(opener.text);
                write_place(json, level.number, opener.chamber);
                json.key("door").value(opener.look);
            });
    });
}

void write_passages(Json& json, const KeyedLevel& level) {
    const LevelGraph ways(level);
    std::size_t number = 0;
    json.key("passages").objects(level.plot.passages, [&](const Passage& passage) {
        json.key("letter").value(letter_numbered(number++));
        write_point(json, passage.at);
        const bool is_a_fork = plain_exits(ways, passage.at).size() > 2;
        json.key("kind").value(is_a_fork ? "fork" : "dead_end");
        if (!is_a_fork) return json.key("text").value(passage.text);
        json.key("ways").objects(ways_on(ways, level, passage.at), [&](const WayOn& way) {
            json.key("side").value(way.side);
            json.key("cue").value(way.cue);
            json.key("chamber").value(way.chamber);
        });
    });
}

void write_level_plot(Json& json, const KeyedLevel& level) {
    const LevelPlot& plot = level.plot;
    if (!plot.wanderers.empty()) {
        json.key("wanderers").array(plot.wanderers, [&](const Wanderer& wanderer) {
            json.value(wanderer.text);
        });
        write_passages(json, level);
    }
    if (!plot.wanderers.empty() && level.encounter_of(plot.wanderers.front()).odds) {
        json.key("wanderer_foes").objects(plot.wanderers, [&](const Wanderer& wanderer) {
            const Encounter& encounter = level.encounter_of(wanderer);
            if (wanderer.home) json.key("chamber").value(wanderer.home);
            if (encounter.odds) json.key("threat").value(encounter.odds->threat());
            write_encounter_members(json, encounter);
        });
    }
    if (plot.wanderers.empty() && plot.furniture.empty()) return;
    json.key("furniture").objects(plot.furniture, [&](const Furniture& piece) {
        json.key("kind").value(piece.kind);
        json.key("chamber").value(piece.chamber);
        write_box(json, piece.squares);
    });
}

void write_character(Json& json, const CastMember& character) {
    NpcWriter(character.layout, character.method, Language::english).write_members(json, character.npc);
}

void write_town_members(Json& json, const Town& town) {
    json.key("name").value(town.name);
    json.key("text").value(town.text);
    json.key("inn").value(town.inn);
    json.key("shop").value(town.shop);
    json.key("people").objects(town.people, [&](const CastMember& person) { write_character(json, person); });
    const std::array<std::pair<std::string_view, const TownPart*>, 3> parts{
        {{"patron", &town.patron}, {"mourner", &town.mourner}, {"traitor", &town.traitor}}};
    for (const auto& [key, part] : parts) json.named(key).value(part->name);
    json.key("parts").object([&] {
        for (const auto& each : parts) {
            json.named(each.first).object([&, &part = *each.second] {
                json.key("text").value(part.text);
                if (part.trace) write_place(json, part.trace->level, part.trace->chamber);
            });
        }
    });
    json.key("road").value(town.road);
}

void write_plot(Json& json, const Plot& plot) {
    json.key("theme").value(plot.theme);
    json.key("shape").value(plot.shape);
    if (!plot.after.empty()) json.key("after").value(plot.after);
    json.key("history").value(plot.history);
    json.key("hook").text(plot.hook);
    json.key("goal").object([&] {
        json.key("text").value(plot.goal);
        write_place(json, plot.finale.level, plot.finale.chamber);
    });
    json.key("villain").object([&, &villain = plot.villain] {
        json.key("npc").object([&] { write_character(json, villain); });
        json.key("text").value(villain.plan + ' ' + villain.sway);
        write_place(json, plot.finale.level, plot.finale.chamber);
    });
    json.key("factions").objects(plot.factions, [&](const Faction& faction) {
        json.key("name").value(faction.name);
        json.key("text").value(faction.text);
        if (faction.has_returned) json.key("returned").value(true);
        json.key("chambers").objects(faction.chambers, [&](const ChamberAt& at) {
            write_place(json, at.level, at.chamber);
        });
    });
    json.key("rumours").objects(plot.rumours, [&](const Rumour& rumour) {
        json.key("text").value(rumour.text);
        json.key("true").value(rumour.is_true);
        if (rumour.about) write_place(json, rumour.about->level, rumour.about->chamber);
        if (!rumour.teller.empty()) json.key("teller").value(rumour.teller);
    });
    if (plot.clock) {
        json.key("clock").object([&, &clock = *plot.clock] {
            json.key("name").value(clock.name);
            json.key("size").value(clock.size);
            json.key("text").value(clock.text);
            std::size_t stage = 0;
            json.key("stages").objects(clock.stages, [&](const std::string& text) {
                json.key("at").value(clock.start_of(stage++));
                json.key("text").value(text);
            });
        });
    }
    if (plot.town) json.key("town").object([&] { write_town_members(json, *plot.town); });
    if (plot.fitted_to) {
        json.key("for").object([&, &party = *plot.fitted_to] {
            json.key("party").value(party.names);
            json.key("game").value(party.game);
            json.key("left_out").value(party.assumptions);
        });
    }
}

void write_level(Json& json, const KeyedLevel& level) {
    json.key("level").value(level.number);
    json.key("bounds").object([&] { write_box(json, bounds_of(level)); });
    json.key("entrance").object([&] { write_point(json, level.entrance); });
    json.key("blocks").objects(level.blocks, [&](const Block& block) { write_block(json, level, block); });
    json.key("chambers").objects(level.chambers, [&](const Chamber& chamber) {
        write_chamber(json, level, chamber);
    });
    write_doors(json, level);
    json.key("exits").objects(level.exits, [&](Edge exit) { write_edge(json, exit); });
    json.key("stairs").objects(level.stairs, [&](const Stair& stair) {
        write_point(json, stair.at);
        json.key("to").value(stair.to);
    });
    if (!level.notes.empty()) {
        json.key("notes").objects(level.notes, [&](const Note& note) {
            write_point(json, note.at);
            json.key("text").value(note.text);
        });
    }
    write_level_plot(json, level);
    json.key("grid").array([&] {
        for_each_grid_row(FloorPlan(level),
                          [&](std::string_view row) { (json.item() << '"' << row << '"').spill(); });
    });
}

}  // namespace

void write_dungeon_json(Json& json, const Dungeon& dungeon, const Provenance& provenance) {
    json.key("format").value(record_format);
    write_provenance(json, provenance);
    if (dungeon.title) json.key("title").value(*dungeon.title);
    if (dungeon.plot) json.key("adventure").object([&] { write_plot(json, *dungeon.plot); });
    if (dungeon.party) {
        json.key("party").object([&] {
            json.key("level").value(dungeon.party->level);
            write_point(json, dungeon.party->at);
        });
    }
    json.key("levels").objects(dungeon.levels, [&](const KeyedLevel& level) { write_level(json, level); });
}

}  // namespace rpgtool
