#include "render/dungeon.hpp"

#include "render/npc.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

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

}  // namespace rpgtool
