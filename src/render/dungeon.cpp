#include "render/dungeon.hpp"

namespace rpgtool {
namespace {

/// A level's map and key. The level must outlive it.
Section sheet_of(const Page& page, const KeyedLevel& level, const Caption& caption,
                 const DungeonStyle& style) {
    Figure map = text_figure(level, {style.charset, page.language});
    map.drawing = [&level, caption] { return draw_level(Plan(level), caption); };
    map.walls = [&level] { return walls_of(Plan(level)); };
    map.grid_px = style.grid_px;

    Section sheet{SectionKind::sheet, Heading{caption.title}, {std::move(map)}, caption.seed};
    if (!caption.subtitle.empty()) sheet.heading->title += ", " + caption.subtitle;
    sheet.heading->aside = page.tr(" (blocks: {}, chambers: {})", level.blocks.size(), level.chambers.size());
    if (!is_picture(page.medium())) sheet.parts.emplace_back(level_key(level, page.language));
    return sheet;
}

void write_grid(Buffer& out, const KeyedLevel& level) {
    for_each_grid_row(Plan(level), [&](std::string_view row) {
        out << row << '\n';
        out.spill();
    });
}

}  // namespace

void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style, const Stamp& stamp) {
    if (page.medium() == Medium::json) return write_dungeon_json(page.out, dungeon, stamp);
    const std::string title = dungeon.title.value_or(page.tr("Dungeon"));
    for (const KeyedLevel& level : dungeon.levels) {
        const bool first = stamp.first && &level == dungeon.levels.data();
        if (page.medium() == Medium::bare) {
            if (!first) page.out << '\n';
            write_grid(page.out, level);
            continue;
        }
        const Caption caption{title, style.numbered_levels ? page.tr("Level {}", level.number) : "",
                              seed_line(page.language, stamp), page.language};
        Document document{{}, title, first};
        document.sections.push_back(sheet_of(page, level, caption, style));
        document.sections.back().set_apart = !first;
        page.write(document);
    }
}

}  // namespace rpgtool
