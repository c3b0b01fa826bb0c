#include "render/dungeon.hpp"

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

void write_maps(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                const std::string& seed) {
    for (const KeyedLevel& level : dungeon.levels)
        page.write(map_of(level, caption_of(dungeon, level, style, seed, page.language), style));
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

}  // namespace

Caption caption_of(const Dungeon& dungeon, const Level& level, const DungeonStyle& style,
                   const std::string& seed, Language language) {
    return {dungeon.title.value_or(std::string(phrase("Dungeon")(language))),
            style.numbered_levels ? say("Level {}", level.number)(language) : "", seed, language};
}

void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                   const Provenance& provenance) {
    page.offer({
        .document = [&] { write_sheets(page, dungeon, style, provenance); },
        .map = [&] { write_maps(page, dungeon, style, seed_line(page.language, provenance)); },
        .json = [&](Json& json) { write_dungeon_json(json, dungeon, provenance); },
        .values = [&] { write_grids(page.out, dungeon, provenance.first); },
    });
}

}  // namespace rpgtool
