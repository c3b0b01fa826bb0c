#include "dungeon/grid.hpp"

#include <algorithm>

namespace rpgtool {

Box bounds_of(const Level& level) {
    Point low = level.entrance;
    Point high = level.entrance;
    for (const Block& block : level.blocks) {
        low = {std::min(low.x, block.at.x), std::min(low.y, block.at.y)};
        high = {std::max(high.x, block.at.x), std::max(high.y, block.at.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

std::map<int, std::vector<Point>> blocks_by_chamber(const Level& level) {
    std::map<int, std::vector<Point>> blocks;
    for (const Block& block : level.blocks) {
        if (block.chamber) blocks[*block.chamber].push_back(block.at);
    }
    return blocks;
}

std::optional<Point> stairs_down(const Level& level) {
    if (level.stairs.empty() || level.stairs.back().to <= level.number) return std::nullopt;
    return level.stairs.back().at;
}

void set_open(Block& block, Side side, bool open) {
    block.open.at(static_cast<std::size_t>(side)) = open;
    if (block.chamber) return;
    using enum BlockKind;
    const bool in_line = block.is_open(Side::north) == block.is_open(Side::south);
    const std::array by_openings{dead_end, dead_end, in_line ? straight : turn, hammer, cross};
    block.kind = by_openings.at(static_cast<std::size_t>(std::ranges::count(block.open, true)));
}

BlockIndex::BlockIndex(std::span<const Block> blocks) {
    for (std::size_t i = 0; i < blocks.size(); ++i) add(blocks[i].at, i);
}

std::vector<int> walking_distances(const Level& level, const BlockIndex& index) {
    std::vector<int> distances(level.blocks.size(), -1);
    distances[0] = 0;
    std::vector<std::size_t> queue{0};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Block& block = level.blocks[queue[i]];
        for (const Side side : all_sides) {
            const auto next = block.is_open(side) ? index.find(block.at + side) : std::nullopt;
            if (!next || distances[*next] >= 0) continue;
            distances[*next] = distances[queue[i]] + 1;
            queue.push_back(*next);
        }
    }
    return distances;
}

}  // namespace rpgtool
