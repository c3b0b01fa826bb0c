#include "render/dungeon.hpp"

namespace rpgtool {
namespace {

/// A level's map and key. The level must outlive it.
Section sheet_of(const Page& page, const KeyedLevel& level, const Caption& caption,
                 const DungeonStyle& style) {
    Figure map = text_figure(level, {style.charset, page.language, level.explored.party});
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

Caption caption_of(const Dungeon& dungeon, const Level& level, const DungeonStyle& style,
                   const std::string& seed, Language language) {
    return {dungeon.title.value_or(std::string(phrase("Dungeon")(language))),
            style.numbered_levels ? say("Level {}", level.number)(language) : "", seed, language};
}

void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                   const Provenance& provenance) {
    if (page.medium() == Medium::json) return write_dungeon_json(page.out, dungeon, provenance);
    bool first = provenance.first;
    const auto write_page = [&](Section section, const std::string& title) {
        section.set_apart = !first;
        Document document{{}, title, std::exchange(first, false)};
        document.sections.push_back(std::move(section));
        page.write(document);
    };

    const bool has_text = page.medium() == Medium::terminal || page.medium() == Medium::markup;
    for (const KeyedLevel& level : dungeon.levels) {
        if (page.medium() == Medium::bare) {
            if (!std::exchange(first, false)) page.out << '\n';
            write_grid(page.out, level);
            continue;
        }
        const Caption caption =
            caption_of(dungeon, level, style, seed_line(page.language, provenance), page.language);
        if (dungeon.plot && style.has_cover && has_text && &level == dungeon.levels.data()) {
            Section cover = cover_of(*dungeon.plot, caption.title, page.language);
            cover.source = caption.seed;
            write_page(std::move(cover), caption.title);
        }
        write_page(sheet_of(page, level, caption, style), caption.title);
    }
}

}  // namespace rpgtool
