#include "game/save.hpp"
#include "render/dungeon.hpp"

// A dungeon's JSON record; docs/records.schema.json describes it.

namespace rpgtool {
namespace {

void write_point(Json& json, Point point) {
    json.key("x").value(point.x);
    json.key("y").value(point.y);
}

void write_edge(Json& json, Edge edge) {
    write_point(json, edge.at);
    json.key("side").value(edge.side);
}

void write_block(Json& json, const Block& block) {
    write_point(json, block.at);
    json.key("kind").value(block.kind);
    std::string open;
    for (const Side side : all_sides) {
        if (block.is_open(side)) open += name_of(side).front();
    }
    json.key("open").value(open);
    json.key("rolled").value(block.rolled);
    if (block.chamber) json.key("chamber").value(*block.chamber);
}

void write_chamber(Json& json, const KeyedLevel& level, const Chamber& chamber) {
    json.key("id").value(chamber.id);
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
    });
}

void write_level(Json& json, const KeyedLevel& level) {
    json.key("level").value(level.number);
    json.key("bounds").object([&, bounds = bounds_of(level)] {
        write_point(json, {bounds.x, bounds.y});
        json.key("width").value(bounds.width);
        json.key("height").value(bounds.height);
    });
    json.key("entrance").object([&] { write_point(json, level.entrance); });
    json.key("blocks").objects(level.blocks, [&](const Block& block) { write_block(json, block); });
    json.key("chambers").objects(level.chambers, [&](const Chamber& chamber) {
        write_chamber(json, level, chamber);
    });
    json.key("doors").objects(level.doors, [&](const Door& door) {
        write_edge(json, door.edge);
        json.key("opens").value(door.opens);
        if (door.fastening != Fastening::none) json.named(name_of(door.fastening)).value(true);
    });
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
    json.key("grid").array([&] {
        for_each_grid_row(Plan(level),
                          [&](std::string_view row) { (json.item() << '"' << row << '"').spill(); });
    });
}

}  // namespace

void for_each_grid_row(const Plan& plan, const std::function<void(std::string_view)>& visit) {
    const Box bounds = bounds_of(plan.level());
    std::array<std::string, squares_per_block> rows;
    for (int y = 0; y < bounds.height; ++y) {
        rows.fill(std::string(static_cast<std::size_t>(plan.bounds().width), '#'));
        for (int x = 0; x < bounds.width; ++x) {
            const Block* const block = plan.block_at({bounds.x + x, bounds.y + y});
            for (int i = 0; block != nullptr && i < squares_per_block * squares_per_block; ++i) {
                const Point square{i % squares_per_block, i / squares_per_block};
                const int column = x * squares_per_block + square.x;
                if (Plan::is_floor(*block, square - Point{1, 1})) {
                    rows.at(static_cast<std::size_t>(square.y))[static_cast<std::size_t>(column)] = '.';
                }
            }
        }
        std::ranges::for_each(rows, visit);
    }
}

void write_dungeon_json(Buffer& out, const Dungeon& dungeon, const Stamp& stamp) {
    write_json_line(out, [&](Json& json) {
        json.key("format").value(dungeon_format);
        write_stamp(json, stamp);
        if (dungeon.title) json.key("title").value(*dungeon.title);
        json.key("levels").objects(dungeon.levels,
                                   [&](const KeyedLevel& level) { write_level(json, level); });
    });
}

}  // namespace rpgtool
