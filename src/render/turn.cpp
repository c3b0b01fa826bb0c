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

}  // namespace

void write_turn(const Page& page, const KeyedLevel& level, const TextMapStyle& style, Point focus,
                const TextUnderMap& text) {
    // Whole maps at every move would grow with the square of the moves.
    constexpr std::size_t most_blocks_shown_whole = 200;
    const Box whole = text_map_bounds(level, style);
    const bool cut = page.on_screen || level.blocks.size() > most_blocks_shown_whole;
    const Box window = cut ? window_that_fits(page, whole, focus, text) : whole;
    const KeyedLevel shown = cropped(level, blocks_around(window));
    const FloorPlan plan(shown);
    const TextMap map(plan, style, whole);

    std::vector<Part> parts{
        Line(), Figure{[&](std::optional<std::size_t>, const TakeLine& take) { map.write(window, take); }}};
    std::ranges::move(text(window), std::back_inserter(parts));
    page.write(std::move(parts));
}

void write_level_map(const Page& page, const KeyedLevel& level, const TextMapStyle& style) {
    if (!page.on_screen) return page.write(text_figure(level, style));
    const Box whole = text_map_bounds(level, style);
    const FloorPlan plan(level);
    const TextMap map(plan, style, whole);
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
