#include "render/explore.hpp"

#include <algorithm>

#include "dungeon/pieces.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// The dice run together as a paragraph, since a chamber's would fill the screen at one a line.
std::string dice_paragraph(const Page& page, const Recorder& rolled) {
    std::vector<std::string> parts = rolled.preface();
    const std::string_view wall = phrase("solid wall")(page.language);
    bool after_wall = false;
    for (RecordedDie die : rolled.dice()) {
        const bool is_wall = !die.notes.empty() && die.notes[0].starts_with(wall);
        if (is_wall) die.notes[0] = wall;
        if (is_wall && after_wall && die.notes.size() == 1) {
            parts.back().insert(parts.back().find(')'), formatted(" {}", die.face));
        } else {
            parts.push_back(formatted("({}) {}", die.face, joined(die.notes, "; ")));
        }
        after_wall = is_wall && die.notes.size() == 1;
    }
    return joined(parts, "; ");
}

/// The part of `whole` that fits, as near as can be around `focus`.
Box window_on(Box whole, Point focus, int width, int height) {
    width = std::min(width, whole.width);
    height = std::min(height, whole.height);
    return {std::clamp(focus.x - width / 2, whole.x, whole.x + whole.width - width),
            std::clamp(focus.y - height / 2, whole.y, whole.y + whole.height - height), width, height};
}

std::string stairs_text(const Page& page, const Level& level) {
    return joined(level.stairs, "", [&](const Stair& stair) {
        return page.tr("Stairs: '{}'. ", stair.to > level.number ? "down" : "up");
    });
}

std::string exits_line(const Page& page, const Game& game, const Level& all, const Level& seen, Box window) {
    std::vector<std::string> near;
    std::map<Side, std::vector<std::size_t>> far;
    for (std::size_t number = 1; number <= all.exits.size(); ++number) {
        const Edge exit = all.exits[number - 1];
        const Point square = beyond(doorway_of(exit));
        if (std::ranges::count(seen.exits, exit) == 0) continue;
        if (window.holds(square)) {
            near.push_back(formatted("[{}] {}", number, phrase_for(exit.side)(page.language)));
        } else if (square.y < window.y || square.y >= window.y + window.height) {
            far[square.y < window.y ? Side::north : Side::south].push_back(number);
        } else {
            far[square.x < window.x ? Side::west : Side::east].push_back(number);
        }
    }
    std::string line = game.options().levels > 1 ? page.tr("Level {}. ", all.number) : "";
    if (game.is_level_full()) {
        return line + page.tr("This level is complete. ") + stairs_text(page, seen);
    }
    if (near.empty() && far.empty()) {
        line += page.tr("No exit is open; 'dig' opens one. ");
    }
    if (!near.empty()) line += page.tr("Exits: {}. ", joined(near));
    for (const auto& [side, numbers] : far) {
        line += page.tr("Off to the {}: {}. ", phrase_for(side), shortened(joined(numbers, " "), 30));
    }
    return line + stairs_text(page, seen);
}

/// The key's entry for the chamber that the last move found, as lines.
std::string found_text(const Page& page, const Game& game, const KeyedLevel& level) {
    std::string text;
    const std::vector<Stocked::Room>& rooms = game.moves().back().stocked.rooms;
    if (rooms.size() != 1 || level.contents.empty()) return text;
    Buffer buffer([&](std::string_view bytes) { text += bytes; });
    const Page inner{buffer, page.format, page.language, page.colour, page.on_screen, page.width};
    for (const KeyEntry& entry : level_key(level, page.language)) {
        if (entry.chamber == rooms[0].chamber) write_key_entry(inner, entry);
    }
    buffer.flush();
    return text;
}

}  // namespace

void write_turn(const Page& page, const Game& game, const DungeonStyle& style, const Turn& turn) {
    constexpr int fewest_rows = 9;
    const KeyedLevel all = game.level();
    const KeyedLevel seen = style.view == View::gm ? all : player_view(all);
    const Plan plan(seen);
    const TextMap map(plan, {style.view, style.charset, game.party(), all.exits});
    const auto lines_of = [&](const std::string& text) {
        return text.empty() ? "" : joined(wrapped(printable(text), page.width - 1), "\n") + '\n';
    };
    const std::string told =
        lines_of(turn.remark) +
        (turn.rolled != nullptr ? lines_of(dice_paragraph(page, *turn.rolled)) + found_text(page, game, seen)
                                : "");

    // The exits' text depends on the window, and the window on the rows that the text leaves.
    Box window = map.whole();
    std::string exits = lines_of(exits_line(page, game, all, seen, window));
    for (int rows = static_cast<int>(page.height); page.on_screen && rows >= fewest_rows; --rows) {
        window = window_on(map.whole(), centre_of(turn.focus.value_or(game.party())),
                           static_cast<int>(page.width - 1) / 2, rows);
        exits = lines_of(exits_line(page, game, all, seen, window));
        if (window.height + std::ranges::count(told + exits, '\n') + 2 <= static_cast<int>(page.height)) {
            break;
        }
    }
    page.out << '\n';
    map.write(page, window);
    page.out << told << page.inked(Ink::cool, trimmed(exits)) << '\n';
}

void write_explored_level(const Page& page, const Game& game, const DungeonStyle& style) {
    const KeyedLevel all = game.level();
    write_level_text(page, style.view == View::gm ? all : player_view(all),
                     {style.view, style.charset, game.party(), all.exits});
}

void write_explore_help(const Page& page) {
    page.out << page.tr(R"(3           explore the exit marked [3]
piece NAME  overrule the last piece: dead_end straight turn hammer cross chamber
undo        take back the last move, and its dice
dig         open a new exit
down, up    take the stairs
note TEXT   write a note where the party is
map         the whole level, with its legend and key; 'map 3' looks at exit 3
quit        stop; so does Ctrl-D
)");
}

}  // namespace rpgtool
