#include "render/map/text.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace rpgtool {

TextMap::TextMap(const Plan& plan, const TextMapStyle& style) : plan_(plan), style_(style) {
    const Level& level = plan.level();
    if (style.view == View::gm) {
        for (const auto& [id, square] : plan.number_squares()) mark(square, std::to_string(id), Ink::strong);
    }
    for (const auto& [at, letter] : plan.note_letters()) {
        mark(centre_of(at) + Point{1, 1}, letter, Ink::strong);
    }
    for (const Door& door : level.doors) mark_door(door);
    if (level.number == 1) mark(centre_of(level.entrance), "IN", Ink::good);
    for (const Stair& stair : level.stairs) {
        mark(centre_of(stair.at), stair.to > level.number ? "DN" : "UP", Ink::good);
    }
    for (const Edge exit : level.exits) {
        const auto numbered = std::ranges::find(style.numbered_exits, exit);
        const bool has_number = numbered != style.numbered_exits.end();
        mark(beyond(doorway_of(exit)),
             has_number ? formatted("[{}]", numbered - style.numbered_exits.begin() + 1) : "??", Ink::cool);
    }
    if (style.party) {
        Point square = centre_of(*style.party);
        const Block* const block = plan.block_at(*style.party);
        if (block != nullptr && block->chamber) square = square + Point{1, 1};
        if (block != nullptr && !marks_.contains({square.y, 2 * square.x + 1})) mark(square, "@@", Ink::bad);
    }
}

/// Text longer than a square spreads to both sides.
void TextMap::mark(Point square, std::string_view text, Ink ink) {
    int column = 2 * square.x + 1 - static_cast<int>(display_width(text)) / 2;
    if (display_width(text) == 1) marks_[{square.y, column - 1}] = {" ", ink};
    while (!text.empty()) {
        std::string glyph;
        append_character(glyph, take_character(text));
        marks_[{square.y, column++}] = {glyph, ink};
    }
}

/// A door stands in the corridor outside its chamber, or in the thin wall between two.
void TextMap::mark_door(const Door& door) {
    const Edge inside = doorway_of(door.edge);
    const Block* const other = plan_.block_at(beyond(door.edge));
    const bool thin_wall_is_here =
        other != nullptr && other->chamber && (inside.side == Side::east || inside.side == Side::south);
    const auto way = static_cast<std::size_t>(door.opens == Swing::out ? inside.side : opposite(inside.side));
    const std::string_view arrow =
        sign(spelled("↑", "→", "↓", "←").at(way), spelled("^", ">", "v", "<").at(way));
    mark(other == nullptr || thin_wall_is_here ? inside.at : beyond(inside),
         formatted("{}{}", spelled("D", "L", "S").at(static_cast<std::size_t>(door.fastening)), arrow),
         Ink::warm);
}

/// Thin walls lie between squares, where text has no room, so they are drawn on the square to the west or
/// north.
std::array<std::string_view, 2> TextMap::ground(Point square) const {
    if (!plan_.is_floor(square)) {
        for (const Point step : three_by_three) {
            if (plan_.is_floor(square + step)) return {sign("█", "#"), sign("█", "#")};
        }
        return {" ", " "};
    }
    const auto thin = [&](Side side) {
        return plan_.is_floor(square + side) && plan_.is_walled({square, side});
    };
    const std::string_view left = thin(Side::south) ? sign("▂", "_") : sign("·", ".");
    if (thin(Side::east)) return {left, sign("▐", "|")};
    return {left, thin(Side::south) ? left : " "};
}

Box TextMap::whole() const {
    const Box bounds = plan_.bounds();
    const int margin = style_.numbered_exits.empty() ? 1 : 2;
    return {bounds.x - margin, bounds.y - 1, bounds.width + 2 * margin, bounds.height + 2};
}

void TextMap::write(const Page& page, Box window) const {
    for (int y = window.y; y < window.y + window.height; ++y) {
        std::string line;
        auto next_mark = marks_.lower_bound({y, 2 * window.x});
        for (int x = window.x; x < window.x + window.width; ++x) {
            for (int column = 2 * x; const std::string_view glyph : ground({x, y})) {
                const bool marked = next_mark != marks_.end() && next_mark->first == std::pair(y, column++);
                line += marked ? page.inked(next_mark->second.ink, next_mark->second.glyph) : glyph;
                if (marked) ++next_mark;
            }
        }
        line.erase(line.find_last_not_of(' ') + 1);
        const bool outer_row = y == whole().y || y == whole().y + whole().height - 1;
        if (!line.empty() || !outer_row) page.out << line << '\n';
        page.out.spill();
    }
}

void TextMap::write_whole(const Page& page) const {
    const Box all = whole();
    const int widest = page.on_screen ? std::max(10, static_cast<int>(page.width) / 2) : all.width;
    const int strips = (all.width + widest - 1) / widest;
    const int width = (all.width + strips - 1) / strips;
    for (int strip = 0; strip < strips; ++strip) {
        if (strips > 1) {
            page.out << page.inked(Ink::faint, page.tr("Part {} of {}, from west to east", strip + 1, strips))
                     << '\n';
        }
        write(page, {all.x + strip * width, all.y, width, all.height});
    }
}

std::vector<std::string> TextMap::legend(const Page& page) const {
    const Level& level = plan_.level();
    std::vector<std::string> entries;
    const auto add = [&](bool shown, std::string_view signs, Phrase meaning) {
        if (shown) entries.push_back(formatted("{} {}", signs, meaning(page.language)));
    };
    const auto has_door = [&](Fastening fastening) {
        return std::ranges::count(level.doors, fastening, &Door::fastening) > 0;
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
    add(!level.chambers.empty() && style_.view == View::gm, "1", phrase("chamber"));
    add(!level.doors.empty(), sign("D→", "D>"), phrase("door, and the way it opens"));
    add(has_door(Fastening::locked), "L", phrase("locked"));
    add(has_door(Fastening::secret), "S", phrase("secret"));
    add(thin_walls, sign("▐ ▂", "| _"), phrase("thin wall"));
    add(!level.exits.empty(), style_.numbered_exits.empty() ? "??" : "[1]", phrase("unexplored"));
    add(style_.party.has_value(), "@@", phrase("the party"));
    return entries;
}

}  // namespace rpgtool
