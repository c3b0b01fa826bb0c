#include "render/turn.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace rpgtool {
namespace {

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

Phrase shape_of_corridor(const std::vector<Edge>& exits) {
    if (exits.size() > 2) return phrase("A fork in the passage.");
    if (exits.size() < 2) return phrase("A dead end.");
    return exits[0].side == opposite(exits[1].side) ? phrase("A straight passage.")
                                                    : phrase("A bend in the passage.");
}

}  // namespace

void write_turn(const Page& page, const KeyedLevel& level, const TextMapStyle& style, Point focus,
                const TextUnderMap& text) {
    // Whole maps at every move would grow with the square of the moves.
    constexpr std::size_t most_blocks_shown_whole = 200;
    const Box whole = text_map_bounds(level, style);
    const bool cut = page.on_screen || level.blocks.size() > most_blocks_shown_whole;
    const Box window = cut ? window_that_fits(page, whole, focus, text) : whole;
    const KeyedLevel shown = cropped(level, blocks_around(window));
    const Plan plan(shown);
    const TextMap map(plan, style, whole);

    std::vector<Part> parts{
        Line(), Figure{[&](std::optional<std::size_t>, const TakeLine& take) { map.write(window, take); }}};
    std::ranges::move(text(window), std::back_inserter(parts));
    page.write(std::move(parts));
}

void write_level_map(const Page& page, const KeyedLevel& level, const TextMapStyle& style) {
    if (!page.on_screen) return page.write(text_figure(level, style));
    const Box whole = text_map_bounds(level, style);
    const Plan plan(level);
    const TextMap map(plan, style, whole);
    const int columns = static_cast<int>(page.width) - 1;
    const auto rows_beside_legend = [&](MapScale scale) {
        const std::size_t legend = flowed(map.legend(scale), "   ", page.width - 1).size();
        return std::max(1, static_cast<int>(page.height) - static_cast<int>(legend) - 1);
    };
    if (2 * whole.width <= columns && whole.height <= rows_beside_legend(MapScale::full))
        return page.write(text_figure(level, style));

    const Point focus = centre_of(style.party.value_or(level.entrance));
    Box window = window_on(whole, focus, columns, 2 * rows_beside_legend(MapScale::small));
    window.y -= (window.y - whole.y) % 2;  // A row of text holds a pair of rows of squares.
    page.write(
        Figure{[&](std::optional<std::size_t>, const TakeLine& take) { map.write_small(window, take); },
               [&] { return map.legend(MapScale::small); }});
}

std::string description_of(const Guide& guide, const KeyedLevel& level, Language language) {
    const Ways& ways = guide.ways();
    const std::optional<int> chamber = ways.block_at(guide.party()).chamber;
    std::vector<std::string> sentences;
    if (chamber) {
        sentences.push_back(say("A chamber of {}.", size_in_feet(ways, *chamber, language))(language));
        const auto contents = level.contents.find(*chamber);
        if (contents != level.contents.end()) sentences.push_back(contents->second.impression);
    }
    if (level.number == 1 && guide.party() == level.entrance)
        sentences.emplace_back(phrase("The entrance.")(language));
    for (const Stair& stair : level.stairs) {
        if (std::ranges::count(ways.place_at(guide.party()), stair.at) == 0) continue;
        sentences.emplace_back(
            (stair.to > level.number ? phrase("Stairs lead down.") : phrase("Stairs lead up."))(language));
    }
    if (sentences.empty()) sentences.emplace_back(shape_of_corridor(guide.exits())(language));
    return joined(sentences, " ");
}

std::string exits_of(const Guide& guide, Language language) {
    const std::vector<Edge> exits = guide.exits();
    if (exits.empty()) return std::string(phrase("There is no way on.")(language));
    std::map<Side, int> counts;
    const auto name = [&](Edge exit) {
        std::string text(phrase_for(exit.side)(language));
        if (const int which = ++counts[exit.side]; which > 1) text += formatted(" {}", which);
        return guide.ways().door_at(exit) == nullptr ? text : say("{} (a door)", text)(language);
    };
    return say("Ways on: {}.", joined(exits, ", ", name))(language);
}

KeyEntry secrets_of(const Guide& guide, const KeyedLevel& level, Language language, ExitsTold exits) {
    const KeyWriter writer(guide.ways(), level, language, exits);
    KeyEntry entry = writer.entry_at(guide.party());
    entry.lead.clear();
    const std::vector<Edge> own_exits = guide.ways().exits_at(guide.party());
    for (const std::size_t number : guide.secret_doors()) {
        const Door& door = level.doors[number];
        const auto is_it = [&](Edge exit) { return guide.ways().door_at(exit) == &door; };
        if (std::ranges::none_of(own_exits, is_it))
            entry.facts.push_back(
                {std::string(phrase("Secret, along a passage")(language)), writer.name_of_door(door)});
    }
    return entry;
}

}  // namespace rpgtool
