#include "render/explore.hpp"

#include "render/place.hpp"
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

Paragraph numbered_exits(const Page& page, const Game& game, const Level& level, Box window) {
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

/// What the party finds where it is, and for the game master the key's entry.
void add_finds(std::vector<Part>& parts, const Game& game, View view, Language language) {
    // All that bears on one place, so that a move in a large level stays quick.
    const KeyedLevel level = game.around_party();
    const Pathfinder pathfinder(level, game.party());
    parts.emplace_back(Paragraph{description_of(pathfinder, level, language), Ink::good});
    if (view == View::player) return;
    KeyEntry entry = secrets_of(pathfinder, level, language, ExitsTold::if_fastened);
    const std::optional<int> chamber = pathfinder.ways().block_at(game.party()).chamber;
    if (!entry.is_blank() || (chamber && level.contents.contains(*chamber)))
        parts.emplace_back(std::move(entry));
}

TextMapStyle map_style(const Page& page, const Game& game, const GameStyle& style, const Level& level) {
    return {style.charset, page.language, game.party(), level.exits};
}

}  // namespace

void write_exploring_turn(const Page& page, const Game& game, const GameStyle& style, const Turn& turn) {
    std::vector<Part> told{Paragraph{turn.remark}};
    if (turn.rolled != nullptr)
        told.emplace_back(Paragraph{dice_paragraph(page, *turn.rolled, game.moves().back())});
    if (turn.describes) add_finds(told, game, style.view, page.language);

    const KeyedLevel level = game.map(style.view);
    write_turn(page, level, map_style(page, game, style, level), turn.focus.value_or(game.party()),
               [&](Box window) {
                   std::vector<Part> parts = told;
                   parts.emplace_back(numbered_exits(page, game, level, window));
                   return parts;
               });
}

void write_explored_level(const Page& page, const Game& game, const GameStyle& style) {
    const KeyedLevel level = style.view == View::gm ? game.level() : game.map(style.view);
    // On a terminal the map comes last, or the key would scroll it away.
    if (page.on_screen) page.write(level_key(level, page.language));
    write_level_map(page, level, map_style(page, game, style, level));
    if (!page.on_screen) page.write(level_key(level, page.language));
}

}  // namespace rpgtool
