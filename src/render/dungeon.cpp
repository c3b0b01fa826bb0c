#include "render/dungeon.hpp"

#include "render/npc.hpp"

namespace rpgtool {
namespace {

/// The level must outlive it.
Figure map_of(const KeyedLevel& level, const Caption& caption, const DungeonStyle& style) {
    Figure map = text_figure(level, {style.charset, caption.language, level.explored.party});
    map.drawing = [&level, caption] { return draw_level(FloorPlan(level), caption); };
    map.walls = [&level] { return walls_of(FloorPlan(level)); };
    map.grid_px = style.grid_px;
    return map;
}

Section sheet_of(const Page& page, const KeyedLevel& level, const Caption& caption,
                 const DungeonStyle& style) {
    Heading heading{caption.title};
    if (!caption.subtitle.empty()) heading.title += ", " + caption.subtitle;
    heading.aside = page.tr(" (blocks: {}, chambers: {})", level.blocks.size(), level.chambers.size());
    Section sheet{SectionKind::sheet, std::move(heading), {map_of(level, caption, style)}, caption.seed};
    sheet.parts.emplace_back(level_key(level, page.language));
    return sheet;
}

/// An adventure's cover, and then each level's map and key.
void write_sheets(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                  const Provenance& provenance) {
    bool first = provenance.first;
    const auto write_page = [&](Section section, const std::string& title) {
        section.set_apart = !first;
        Document document{{}, title, std::exchange(first, false)};
        document.sections.push_back(std::move(section));
        page.write(document);
    };
    for (const KeyedLevel& level : dungeon.levels) {
        const Caption caption =
            caption_of(dungeon, level, style, seed_line(page.language, provenance), page.language);
        if (dungeon.plot && style.has_cover && &level == dungeon.levels.data()) {
            Section cover = cover_of(*dungeon.plot, caption.title, page.language);
            cover.source = caption.seed;
            write_page(std::move(cover), caption.title);
        }
        write_page(sheet_of(page, level, caption, style), caption.title);
    }
}

void write_grids(Buffer& out, const Dungeon& dungeon, bool is_first) {
    for (const KeyedLevel& level : dungeon.levels) {
        if (!std::exchange(is_first, false)) out << '\n';
        for_each_grid_row(FloorPlan(level), [&](std::string_view row) {
            out << row << '\n';
            out.spill();
        });
    }
}

/// "level 2, chambers 4, 5". They are all on one level.
std::string whereabouts(const std::vector<ChamberAt>& chambers, Language language) {
    const std::string numbers =
        joined(chambers, ", ", [](const ChamberAt& at) { return std::to_string(at.number); });
    return say(plural("level {}, chamber {}", "level {}, chambers {}", std::ssize(chambers)),
               chambers.front().level, numbers)(language);
}

std::string with_whereabouts(const std::string& text, const std::vector<ChamberAt>& chambers,
                             Language language) {
    if (chambers.empty()) return say("{} (They hold no chamber, and wander.)", text)(language);
    return formatted("{} ({}.)", text, capitalized(whereabouts(chambers, language)));
}

void add_villain(std::vector<Part>& parts, const Villain& villain, Language language) {
    Section card = NpcWriter(villain.layout, villain.method, language).card(villain.npc);
    std::string heading = say("The villain: {}", villain.npc.name)(language);
    if (card.heading->subtitle) heading += " · " + on_one_line(*card.heading->subtitle);
    parts.emplace_back(Subheading{heading});
    std::vector<Fact>& fields = std::get<Facts>(card.parts.back()).facts;
    fields.push_back({say("Plan")(language), villain.plan});
    fields.push_back({say("Swayed by")(language), villain.sway});
    std::ranges::move(card.parts, std::back_inserter(parts));
}

// A dungeon's JSON record; docs/records.schema.json describes it.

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
        if (contents.sign) json.key("sign").value(*contents.sign);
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

void write_level_plot(Json& json, const LevelPlot& plot) {
    if (!plot.wanderers.empty())
        json.key("wanderers").array(plot.wanderers, [&](const Wanderer& wanderer) {
            json.value(wanderer.text);
        });
    if (plot.wanderers.empty() && plot.furniture.empty()) return;
    json.key("furniture").objects(plot.furniture, [&](const Furniture& piece) {
        json.key("kind").value(piece.kind);
        json.key("chamber").value(piece.chamber);
        write_box(json, piece.squares);
    });
}

void write_plot(Json& json, const Plot& plot) {
    json.key("theme").value(plot.theme);
    json.key("history").value(plot.history);
    json.key("hook").value(plot.hook);
    json.key("goal").object([&] {
        json.key("text").value(plot.goal);
        write_place(json, plot.finale.level, plot.finale.chamber);
    });
    json.key("villain").object([&, &villain = plot.villain] {
        json.key("npc").object([&] {
            NpcWriter(villain.layout, villain.method, Language::english).write_members(json, villain.npc);
        });
        json.key("text").value(villain.plan + ' ' + villain.sway);
        write_place(json, plot.finale.level, plot.finale.chamber);
    });
    json.key("factions").objects(plot.factions, [&](const Faction& faction) {
        json.key("name").value(faction.name);
        json.key("text").value(faction.text);
        json.key("chambers").objects(faction.chambers, [&](const ChamberAt& at) {
            write_place(json, at.level, at.chamber);
        });
    });
    json.key("rumours").objects(plot.rumours, [&](const Rumour& rumour) {
        json.key("text").value(rumour.text);
        json.key("true").value(rumour.is_true);
        if (rumour.about) write_place(json, rumour.about->level, rumour.about->chamber);
    });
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
    write_level_plot(json, level.plot);
    json.key("grid").array([&] {
        for_each_grid_row(FloorPlan(level),
                          [&](std::string_view row) { (json.item() << '"' << row << '"').spill(); });
    });
}

}  // namespace

Caption caption_of(const Dungeon& dungeon, const Level& level, const DungeonStyle& style,
                   const std::string& seed, Language language) {
    return {dungeon.title.value_or(std::string(phrase("Dungeon")(language))),
            style.numbered_levels ? say("Level {}", level.number)(language) : "", seed, language};
}

void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                   const Provenance& provenance) {
    const auto maps = [&] {
        const std::string seed = seed_line(page.language, provenance);
        for (const KeyedLevel& level : dungeon.levels)
            page.write(map_of(level, caption_of(dungeon, level, style, seed, page.language), style));
    };
    page.offer({
        .document = [&] { write_sheets(page, dungeon, style, provenance); },
        .map = maps,
        .json = [&](Json& json) { write_dungeon_json(json, dungeon, provenance); },
        .values = [&] { write_grids(page.out, dungeon, provenance.first); },
    });
}

std::string rumour_text(const Rumour& rumour, Language language) {
    std::string truth(
        (rumour.is_true ? phrase_in("rumour", "True") : phrase_in("rumour", "False"))(language));
    if (rumour.about) truth += "; " + whereabouts({*rumour.about}, language);
    return formatted("{} ({}.)", rumour.text, truth);
}

Section cover_of(const Plot& plot, const std::string& title, Language language) {
    Facts premise;
    premise.facts.push_back({say("Hook")(language), plot.hook});
    premise.facts.push_back({say("Goal")(language), with_whereabouts(plot.goal, {plot.finale}, language)});
    Facts factions;
    for (const Faction& faction : plot.factions)
        factions.facts.push_back(
            {capitalized(faction.name), with_whereabouts(faction.text, faction.chambers, language)});
    Facts rumours;
    for (const Rumour& rumour : plot.rumours)
        rumours.facts.push_back({std::to_string(rumours.facts.size() + 1), rumour_text(rumour, language)});

    std::vector<Part> parts{Paragraph{plot.history}, std::move(premise)};
    add_villain(parts, plot.villain, language);
    parts.emplace_back(Subheading{say("Factions")(language)});
    parts.emplace_back(std::move(factions));
    parts.emplace_back(Subheading{say("Rumours, on a d{}", plot.rumours.size())(language)});
    parts.emplace_back(std::move(rumours));
    return {SectionKind::cover, Heading{title}, std::move(parts)};
}

void for_each_grid_row(const FloorPlan& plan, const std::function<void(std::string_view)>& visit) {
    const Box bounds = bounds_of(plan.level());
    std::array<std::string, squares_per_block> rows;
    for (int y = 0; y < bounds.height; ++y) {
        rows.fill(std::string(static_cast<std::size_t>(plan.bounds().width), '#'));
        for (int x = 0; x < bounds.width; ++x) {
            const Block* const block = plan.block_at({bounds.x + x, bounds.y + y});
            for (int i = 0; block != nullptr && i < squares_per_block * squares_per_block; ++i) {
                const Point square{i % squares_per_block, i / squares_per_block};
                const int column = x * squares_per_block + square.x;
                if (FloorPlan::is_floor(*block, square - Point{1, 1})) {
                    rows.at(static_cast<std::size_t>(square.y))[static_cast<std::size_t>(column)] = '.';
                }
            }
        }
        std::ranges::for_each(rows, visit);
    }
}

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
