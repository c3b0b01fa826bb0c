#include "render/map/text.hpp"

namespace rpgtool {
namespace {

char letter_for(Fastening fastening) {
    if (fastening == Fastening::none) return 'D';
    return fastening == Fastening::locked ? 'L' : 'S';
}

/// A square takes two columns, or else one column and half a row.
enum class MapScale { full, small };

/// In squares, with the rock around the edge.
Box text_map_bounds(const Level& level, const TextMapStyle& style) {
    const Box blocks = bounds_of(level);
    const int margin = style.numbered_exits.empty() ? 1 : 2;
    return {blocks.x * squares_per_block - margin, blocks.y * squares_per_block - 1,
            blocks.width * squares_per_block + 2 * margin, blocks.height * squares_per_block + 2};
}

/// A level in characters.
class TextMap {
public:
    /// `whole` is the bounds of the whole level, even if `level` is only a part of it.
    TextMap(const KeyedLevel& level, const TextMapStyle& style, Box whole)
        : plan_(level), style_(style), whole_(whole) {
        for (const Furniture& piece : level.plot.furniture) {
            const Ink ink = piece.kind == FurnitureKind::trap ? Ink::bad : Ink::faint;
            for_each_square(piece.squares, [&](Point square) { mark(square, row_of(piece.kind).sign, ink); });
        }
        if (level.has_key) {
            for (const auto& [id, square] : plan_.number_squares())
                mark_at_both_scales(square, std::to_string(level.number_of(id)), Ink::strong);
        }
        for (const auto& [at, letter] : plan_.corridor_letters()) {
            const bool is_taken = at == style.party || std::ranges::count(level.notes, at, &Note::at) > 0;
            mark_at_both_scales(centre_of(at) + (is_taken ? Point{1, 1} : Point{}), letter, Ink::strong);
        }
        for (const Door& door : level.doors) mark_door(door);
        if (level.number == 1) mark_at_both_scales(centre_of(level.entrance), "IN", Ink::good);
        for (const Stair& stair : level.stairs) {
            mark_at_both_scales(centre_of(stair.at), stair.to > level.number ? "DN" : "UP", Ink::good);
        }
        std::map<Edge, std::string> numbers;
        for (const Edge exit : level.exits) numbers[exit] = "??";
        for (std::size_t i = 0; i < style.numbered_exits.size(); ++i) {
            const auto found = numbers.find(style.numbered_exits[i]);
            if (found != numbers.end()) found->second = formatted("[{}]", i + 1);
        }
        for (const Edge exit : level.exits)
            mark_at_both_scales(beyond(doorway_of(exit)), numbers[exit], Ink::cool);
        if (style.party && plan_.block_at(*style.party) != nullptr) {
            const Point square = plan_.party_square(*style.party);
            mark(square, "@@", Ink::bad);
            small_mark(square, "@", Ink::bad);
        }
    }

    void write(Box window, const TakeLine& take) const {
        for (int y = window.y; y < window.y + window.height; ++y) {
            Line line;
            auto next_mark = marks_.lower_bound({y, 2 * window.x});
            int column = 2 * window.x;
            for (int x = window.x; x < window.x + window.width; ++x) {
                for (const std::string_view glyph : ground({x, y})) {
                    if (next_mark != marks_.end() && next_mark->first == std::pair(y, column)) {
                        line.add(next_mark->second.glyph, next_mark->second.ink);
                        ++next_mark;
                    } else {
                        line.add(glyph);
                    }
                    ++column;
                }
            }
            if (line.parts.empty()) continue;
            std::string& last = line.parts.back().text;
            last.erase(last.find_last_not_of(' ') + 1);
            const bool is_empty = line.parts.size() == 1 && last.empty();
            if (!is_empty || (y != whole_.y && y != whole_.y + whole_.height - 1)) take(line);
        }
    }

    /// If `columns` are too few, in strips one under another.
    void write_whole(std::optional<std::size_t> columns, const TakeLine& take) const {
        constexpr int narrowest_strip = 10;
        const int widest = columns ? std::max(narrowest_strip, static_cast<int>(*columns) / 2) : whole_.width;
        const int strips = (whole_.width + widest - 1) / widest;
        const int width = (whole_.width + strips - 1) / strips;
        for (int strip = 0; strip < strips; ++strip) {
            if (strips > 1)
                take(Line(say("Part {} of {}, from west to east", strip + 1, strips)(style_.language),
                          Ink::faint));
            write({whole_.x + strip * width, whole_.y, width, whole_.height}, take);
        }
    }

    /// With no furniture, and only a letter for a door.
    void write_small(Box window, const TakeLine& take) const {
        const std::array glyphs{sign(" ", " "), sign("▄", ","), sign("▀", "\""), sign("█", "#")};
        for (int row = (window.y - whole_.y) / 2; 2 * row < window.y - whole_.y + window.height; ++row) {
            Line line;
            const int y = whole_.y + 2 * row;
            for (int x = window.x; x < window.x + window.width; ++x) {
                if (const auto found = small_marks_.find({row, x}); found != small_marks_.end()) {
                    line.add(found->second.glyph, found->second.ink);
                } else {
                    line.add(glyphs.at((is_solid({x, y}) ? 2U : 0U) + (is_solid({x, y + 1}) ? 1U : 0U)));
                }
            }
            take(line);
        }
    }

    /// Explains only the signs that are on this map.
    [[nodiscard]] std::vector<std::string> legend(MapScale scale) const {
        const bool is_full = scale == MapScale::full;
        const KeyedLevel& level = plan_.level();
        std::vector<std::string> entries;
        const auto add = [&](bool shown, std::string_view signs, Phrase meaning) {
            if (shown) entries.push_back(formatted("{} {}", signs, meaning(style_.language)));
        };
        const auto has_door = [&](Fastening fastening) {
            return std::ranges::any_of(
                level.doors, [&](const Door& door) { return level.fastening_of(door) == fastening; });
        };
        const auto has_stairs = [&](int to) { return std::ranges::count(level.stairs, to, &Stair::to) > 0; };
        const bool thin_walls = std::ranges::any_of(level.blocks, [&](const Block& block) {
            return block.chamber && std::ranges::any_of(all_sides, [&](Side side) {
                       const Block* const other = plan_.block_at(block.at + side);
                       return other != nullptr && other->chamber && other->chamber != block.chamber;
                   });
        });
        add(level.number == 1, "IN", phrase("entrance"));
        add(has_stairs(level.number - 1), "UP", phrase("stairs up"));
        add(has_stairs(level.number + 1), "DN", phrase("stairs down"));
        add(!level.chambers.empty() && level.has_key, "1", phrase("chamber"));
        add(!level.doors.empty() && !is_full, "D", phrase("door"));
        add(!level.doors.empty() && is_full, sign("D→", "D>"), phrase("door, and the way it opens"));
        add(has_door(Fastening::locked), "L", phrase("locked"));
        add(has_door(Fastening::secret), "S", phrase("secret"));
        add(thin_walls && is_full, sign("▐ ▂", "| _"), phrase("thin wall"));
        add(!level.exits.empty(), style_.numbered_exits.empty() ? "??" : "[1]", phrase("unexplored"));
        add(style_.party.has_value(), is_full ? "@@" : "@", phrase("the party"));
        for (const FurnitureRow& row : rows_for(FurnitureKind{}))
            add(is_full && std::ranges::count(level.plot.furniture, row.id, &Furniture::kind) > 0, row.sign,
                row.words);
        return entries;
    }

private:
    struct Mark {
        std::string glyph;
        Ink ink;
    };

    [[nodiscard]] std::string_view sign(std::string_view unicode, std::string_view ascii) const {
        return style_.charset == Charset::unicode ? unicode : ascii;
    }

    void mark_at_both_scales(Point square, std::string_view text, Ink ink) {
        mark(square, text, ink);
        small_mark(square, text, ink);
    }

    void small_mark(Point square, std::string_view text, Ink ink) {
        int column = square.x - static_cast<int>(text.size()) / 2;
        for (const char glyph : text) small_marks_[{(square.y - whole_.y) / 2, column++}] = {{glyph}, ink};
    }

    /// Text longer than a square spreads to both sides.
    void mark(Point square, std::string_view text, Ink ink) {
        int column = 2 * square.x + 1 - static_cast<int>(display_width(text)) / 2;
        if (display_width(text) == 1) marks_[{square.y, column - 1}] = {" ", ink};
        while (!text.empty()) {
            std::string glyph;
            append_character(glyph, take_character(text));
            marks_[{square.y, column++}] = {glyph, ink};
        }
    }

    /// A door stands in the corridor outside its chamber, or in the thin wall between two.
    void mark_door(const Door& door) {
        const Edge inside = doorway_of(door.edge);
        const Block* const other = plan_.block_at(beyond(door.edge));
        const bool thin_wall_is_here =
            other != nullptr && other->chamber && (inside.side == Side::east || inside.side == Side::south);
        const Side swing = door.opens == Swing::out ? inside.side : opposite(inside.side);
        const Point square = other == nullptr || thin_wall_is_here ? inside.at : beyond(inside);
        const std::string letter{letter_for(plan_.level().fastening_of(door))};
        const std::array arrows{sign("↑", "^"), sign("→", ">"), sign("↓", "v"), sign("←", "<")};  // By Side.
        mark(square, letter + std::string(arrows.at(static_cast<std::size_t>(swing))), Ink::warm);
        small_mark(square, letter, Ink::warm);
    }

    [[nodiscard]] bool has_thin_wall(Point square, Side side) const {
        return plan_.is_floor(square + side) && plan_.is_walled({square, side});
    }

    /// Thin walls lie between squares, where text has no room, so they are drawn on the square to the west or
    /// north.
    [[nodiscard]] std::array<std::string_view, 2> ground(Point square) const {
        if (!plan_.is_floor(square)) {
            for (const Point step : three_by_three) {
                if (plan_.is_floor(square + step)) return {sign("█", "#"), sign("█", "#")};
            }
            return {" ", " "};
        }
        const std::string_view left = has_thin_wall(square, Side::south) ? sign("▂", "_") : sign("·", ".");
        if (has_thin_wall(square, Side::east)) return {left, sign("▐", "|")};
        return {left, has_thin_wall(square, Side::south) ? left : " "};
    }

    /// At the small scale, a thin wall fills its square.
    [[nodiscard]] bool is_solid(Point square) const {
        return !plan_.is_floor(square) || has_thin_wall(square, Side::east) ||
               has_thin_wall(square, Side::south);
    }

    const FloorPlan plan_;
    TextMapStyle style_;
    Box whole_;
    std::map<std::pair<int, int>, Mark> marks_;  ///< By row and column.
    std::map<std::pair<int, int>, Mark> small_marks_;
};

/// The part of `whole` that fits, as near as can be around `focus`.
Box window_on(Box whole, Point focus, int width, int height) {
    width = std::min(width, whole.width);
    height = std::min(height, whole.height);
    return {std::clamp(focus.x - width / 2, whole.x, whole.x + whole.width - width),
            std::clamp(focus.y - height / 2, whole.y, whole.y + whole.height - height), width, height};
}

/// The blocks that bear on what is drawn in these squares.
Box blocks_around(Box squares) {
    constexpr int margin = 3;
    return {squares.x / squares_per_block - margin, squares.y / squares_per_block - margin,
            squares.width / squares_per_block + 2 * margin, squares.height / squares_per_block + 2 * margin};
}

/// The text depends on the window, and the window on the rows that the text leaves.
Box window_that_fits(const Page& page, Box whole, Point focus, const TextUnderMap& text) {
    constexpr int fewest_rows = 5;
    const int rows_for_both = static_cast<int>(page.height) - 2;  // Less an empty one above, and the prompt.
    for (int rows = rows_for_both;;) {
        const Box window = window_on(whole, centre_of(focus), static_cast<int>(page.width - 1) / 2,
                                     std::max(rows, fewest_rows));
        const int rows_left = rows_for_both - static_cast<int>(page.lines_for(text(window)));
        if (window.height <= rows_left || rows <= fewest_rows) return window;
        rows = rows_left;
    }
}

}  // namespace

Figure text_figure(const KeyedLevel& level, const TextMapStyle& style) {
    const auto map = [&level, style] { return TextMap(level, style, text_map_bounds(level, style)); };
    return {.lines = [map](std::optional<std::size_t> columns,
                           const TakeLine& take) { map().write_whole(columns, take); },
            .legend = [map] { return map().legend(MapScale::full); }};
}

void write_turn(const Page& page, const KeyedLevel& level, const TextMapStyle& style, Point focus,
                const TextUnderMap& text) {
    // Whole maps at every move would grow with the square of the moves.
    constexpr std::size_t most_blocks_shown_whole = 200;
    const Box whole = text_map_bounds(level, style);
    const bool cut = page.on_screen || level.blocks.size() > most_blocks_shown_whole;
    const Box window = cut ? window_that_fits(page, whole, focus, text) : whole;
    const KeyedLevel shown = cropped(level, blocks_around(window));
    const TextMap map(shown, style, whole);

    std::vector<Part> parts{
        Line(), Figure{[&](std::optional<std::size_t>, const TakeLine& take) { map.write(window, take); }}};
    std::ranges::move(text(window), std::back_inserter(parts));
    page.write(std::move(parts));
}

void write_level_map(const Page& page, const KeyedLevel& level, const TextMapStyle& style) {
    if (!page.on_screen) return page.write(text_figure(level, style));
    const Box whole = text_map_bounds(level, style);
    const TextMap map(level, style, whole);
    const int columns = static_cast<int>(page.width) - 1;
    const auto rows_beside = [&](const std::vector<std::string>& legend) {
        const auto legend_rows = static_cast<int>(flowed(legend, "   ", page.width - 1).size());
        return std::max(1, static_cast<int>(page.height) - legend_rows - 1);
    };
    if (2 * whole.width <= columns && whole.height <= rows_beside(map.legend(MapScale::full)))
        return page.write(text_figure(level, style));

    std::vector<std::string> legend = map.legend(MapScale::small);
    if (whole.width > columns || whole.height > 2 * rows_beside(legend))
        legend.push_back(page.tr("(cut to fit; 'map 3' looks elsewhere)"));
    Box window =
        window_on(whole, centre_of(style.party.value_or(level.entrance)), columns, 2 * rows_beside(legend));
    window.y -= (window.y - whole.y) % 2;  // A row of text holds a pair of rows of squares.
    page.write(
        Figure{[&](std::optional<std::size_t>, const TakeLine& take) { map.write_small(window, take); },
               [&] { return legend; }});
}

}  // namespace rpgtool
