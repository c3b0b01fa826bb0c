#include "render/dungeon.hpp"

#include "render/adventure.hpp"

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

/// Each level's map and key, between an adventure's first pages and its handouts.
void write_sheets(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                  const Provenance& provenance) {
    bool first = provenance.first;
    const auto write_page = [&](Section section, const std::string& title) {
        section.set_apart = !first;
        Document document{{}, title, std::exchange(first, false)};
        document.sections.push_back(std::move(section));
        page.write(document);
    };
    const auto caption_for = [&](const Level& level) {
        return caption_of(dungeon, level, style, seed_line(page.language, provenance), page.language);
    };
    const Caption front = caption_for(dungeon.levels.front());
    if (dungeon.plot && style.has_cover) {
        Section cover = cover_of(*dungeon.plot, dungeon, page.language);
        cover.source = front.seed;
        write_page(std::move(cover), front.title);
        if (dungeon.plot->town)
            write_page(town_page(*dungeon.plot->town, dungeon, page.language), front.title);
    }
    for (const KeyedLevel& level : dungeon.levels)
        write_page(sheet_of(page, level, caption_for(level), style), front.title);
    if (!dungeon.plot || !style.has_cover || page.format.is_plain_text) return;
    if (Section handouts = handouts_of(dungeon, page.language); !handouts.parts.empty())
        write_page(std::move(handouts), front.title);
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

}  // namespace rpgtool
