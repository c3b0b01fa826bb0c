#include "game/plot_check.hpp"

#include <algorithm>

#include "dungeon/level_graph.hpp"
#include "stock/floor_plan.hpp"

namespace rpgtool {
namespace {

void check_chamber(int chamber, const Level& level) {
    if (chamber < 1 || chamber > std::ssize(level.chambers))
        fail("the plot has a chamber {} that level {} lacks", chamber, level.number);
}

void check_numbers(std::vector<int> numbers, const Level& level) {
    std::ranges::sort(numbers);
    if (!std::ranges::equal(numbers, level.chambers, {}, {}, &Chamber::id))
        fail("the chambers of level {} are not numbered once each", level.number);
}

bool is_within(Box squares, Box blocks) {
    const auto fits = [](int start, int length, int first_block, int block_count) {
        const int first = first_block * squares_per_block;
        const int end = first + block_count * squares_per_block;
        return start >= first && start < end && length >= 1 && length <= end - start;
    };
    return fits(squares.x, squares.width, blocks.x, blocks.width) &&
           fits(squares.y, squares.height, blocks.y, blocks.height);
}

void check_villain(const Villain& villain) {
    const CardLayout& layout = villain.layout;
    const std::size_t items = layout.items.size();
    const auto is_an_item = [&](std::size_t item) { return item < items; };
    const bool counts_agree = std::max(layout.attribute_count, layout.derived_count) <= items &&
                              layout.number_count() <= items && villain.npc.texts.size() == items &&
                              villain.npc.numbers.size() == layout.number_count();
    if (!counts_agree || !std::ranges::all_of(layout.subtitle, is_an_item))
        fail("the villain's values do not match the sheet's items");
}

}  // namespace

void check_plot(const LevelPlot& plot, const Level& level) {
    const LevelGraph ways(level);
    check_numbers(plot.numbers, level);
    for (const Door& door : level.doors) {
        if (!ways.is_dug(door.edge.at) || !ways.block_at(door.edge.at).chamber)
            fail("a door hangs in no chamber");
    }
    for (const KeyOrClue& opener : plot.openers) {
        check_chamber(opener.chamber, level);
        const Door* const door = ways.is_dug(opener.door.at) ? ways.door_at(opener.door) : nullptr;
        if (door == nullptr || door->edge != opener.door) fail("a key or a clue has no door");
    }
    for (const Furniture& piece : plot.furniture) {
        check_chamber(piece.chamber, level);
        if (!is_within(piece.squares, ways.box_of(piece.chamber)))
            fail("some furniture is outside its chamber");
    }
}

void check_plot(const Plot& plot, const std::vector<const Level*>& levels) {
    const auto check = [&](const ChamberAt& place) {
        if (place.level < 1 || place.level > std::ssize(levels))
            fail("the plot has a level {} that was never dug", place.level);
        check_chamber(place.chamber, *levels[static_cast<std::size_t>(place.level - 1)]);
    };
    check(plot.finale);
    for (const Faction& faction : plot.factions) std::ranges::for_each(faction.chambers, check);
    for (const Rumour& rumour : plot.rumours) {
        if (rumour.about) check(*rumour.about);
    }
    check_villain(plot.villain);
}

}  // namespace rpgtool
