#include "render/explore.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// The dice run together as a paragraph, since a chamber's would fill the screen at one a line.
std::string dice_paragraph(const Page& page, const Recorder& rolled, const Move& move) {
    std::vector<std::string> parts = rolled.preface();
    bool after_wall = false;
    for (std::size_t i = 0; i < rolled.dice().size(); ++i) {
        RecordedDie die = rolled.dice()[i];
        const bool is_wall = std::ranges::binary_search(move.solid_walls, i);
        if (is_wall) die.notes.front() = page.tr("solid wall");
        const bool is_only_a_wall = is_wall && die.notes.size() == 1;
        if (is_only_a_wall && after_wall) {
            parts.back().insert(parts.back().find(')'), formatted(" {}", die.face));
        } else {
            parts.push_back(formatted("({}) {}", die.face, joined(die.notes, "; ")));
        }
        after_wall = is_only_a_wall;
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

Side direction_from(Box window, Point square) {
    if (square.y < window.y) return Side::north;
    if (square.y >= window.y + window.height) return Side::south;
    return square.x < window.x ? Side::west : Side::east;
}

Paragraph exits_of(const Page& page, const Game& game, const Level& level, Box window) {
    constexpr std::size_t widest_far_list = 30;
    std::vector<std::string> near;
    std::map<Side, std::string> far;
    for (std::size_t number = 1; number <= level.exits.size(); ++number) {
        const Edge exit = level.exits[number - 1];
        const Point square = beyond(doorway_of(exit));
        if (window.holds(square)) {
            near.push_back(formatted("[{}] {}", number, phrase_for(exit.side)(page.language)));
        } else if (std::string& list = far[direction_from(window, square)]; list.size() <= widest_far_list) {
            list += formatted("{}{}", list.empty() ? "" : " ", number);
        }
    }

    std::string text = game.options().levels > 1 ? page.tr("Level {}. ", level.number) : "";
    if (game.is_level_full())
        return {text + page.tr("This level is complete. ") + stairs_text(page, level), Ink::cool};
    if (level.exits.empty()) text += page.tr("No exit is open; 'dig' opens one. ");
    if (!near.empty()) text += page.tr("Exits: {}. ", joined(near));
    for (const auto& [side, list] : far)
        text += page.tr("Off to the {}: {}. ", phrase_for(side), shortened(list, widest_far_list));
    return {text + stairs_text(page, level), Ink::cool};
}

/// The blocks that bear on what is drawn in these squares.
Box blocks_around(Box squares) {
    constexpr int margin = 3;
    return {squares.x / squares_per_block - margin, squares.y / squares_per_block - margin,
            squares.width / squares_per_block + 2 * margin, squares.height / squares_per_block + 2 * margin};
}

/// What the last move rolled, and the key's entry for the chamber that it found.
std::vector<Part> told_of(const Page& page, const Game& game, const KeyedLevel& level, const Turn& turn) {
    std::vector<Part> parts{Paragraph{turn.remark}};
    if (turn.rolled == nullptr) return parts;
    const Move& move = game.moves().back();
    parts.emplace_back(Paragraph{dice_paragraph(page, *turn.rolled, move)});
    if (move.stocked.rooms.size() != 1) return parts;

    // A door may hang on the chamber next to it.
    const Stocked::Room& room = move.stocked.rooms.front();
    const int reach = level.chambers.back().size + 1;
    KeyedLevel around =
        cropped(level, {game.party().x - reach, game.party().y - reach, 2 * reach + 1, 2 * reach + 1});
    around.contents[room.chamber] = room.contents;
    for (KeyEntry& entry : level_key(around, page.language).entries) {
        if (entry.number == room.chamber) parts.emplace_back(std::move(entry));
    }
    return parts;
}

/// The exits' text depends on the window, and the window on the rows that the text leaves.
Box window_that_fits(const Page& page, const Game& game, const Level& level, Box whole, Point focus,
                     std::size_t rows_told) {
    constexpr int fewest_rows = 9;
    constexpr std::size_t rows_around = 2;  // An empty one above, and the prompt.
    Box window = whole;
    for (int rows = static_cast<int>(page.height); rows >= fewest_rows; --rows) {
        window = window_on(whole, centre_of(focus), static_cast<int>(page.width - 1) / 2, rows);
        const std::size_t rows_taken = static_cast<std::size_t>(window.height) + rows_told + rows_around;
        if (rows_taken >= page.height && rows > fewest_rows) continue;
        if (rows_taken + page.lines_for({exits_of(page, game, level, window)}) <= page.height) break;
    }
    return window;
}

}  // namespace

void write_turn(const Page& page, const Game& game, const GameStyle& style, const Turn& turn) {
    // Whole maps at every move would grow with the square of the moves.
    constexpr std::size_t most_blocks_shown_whole = 200;
    const KeyedLevel level = game.map(style.view);
    const TextMapStyle map_style{style.charset, page.language, game.party(), level.exits};
    const std::vector<Part> told = told_of(page, game, level, turn);

    const Box whole = text_map_bounds(level, map_style);
    const bool cut = page.on_screen || level.blocks.size() > most_blocks_shown_whole;
    const Box window = cut ? window_that_fits(page, game, level, whole, turn.focus.value_or(game.party()),
                                              page.lines_for(told))
                           : whole;
    const KeyedLevel shown = cropped(level, blocks_around(window));
    const Plan plan(shown);
    const TextMap map(plan, map_style, whole);

    std::vector<Part> parts{
        Line(), Figure{[&](std::optional<std::size_t>, const TakeLine& take) { map.write(window, take); }}};
    parts.insert(parts.end(), told.begin(), told.end());
    parts.emplace_back(exits_of(page, game, level, window));
    page.write(std::move(parts));
}

void write_explored_level(const Page& page, const Game& game, const GameStyle& style) {
    const KeyedLevel level = style.view == View::gm ? game.level() : game.map(style.view);
    page.write(
        std::vector<Part>{text_figure(level, {style.charset, page.language, game.party(), level.exits}),
                          level_key(level, page.language)});
}

void write_explore_help(const Page& page) {
    const std::string help = page.tr(R"(3           explore the exit marked [3]
piece NAME  overrule the last piece: dead_end straight turn hammer cross chamber
undo        take back the last move, and its dice
dig         open a new exit
down, up    take the stairs
note TEXT   write a note where the party is
map         the whole level, with its legend and key; 'map 3' looks at exit 3
quit        stop; so does Ctrl-D
)");
    for (const std::string& line : words_of(help, "\n")) page.write(Line(line));
}

}  // namespace rpgtool
