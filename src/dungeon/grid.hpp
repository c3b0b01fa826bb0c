#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

#include "messages/error.hpp"
#include "messages/names.hpp"
#include "rpgtool/dungeon/dungeon.hpp"

// The geometry of blocks, and the names of their parts.

namespace rpgtool {

inline std::span<const Named<Side>> rows_for(Side) {
    static constexpr auto rows = std::to_array<Named<Side>>({
        {Side::north, "n", phrase("north")},
        {Side::east, "e", phrase("east")},
        {Side::south, "s", phrase("south")},
        {Side::west, "w", phrase("west")},
    });
    return rows;
}

inline std::span<const Named<BlockKind>> rows_for(BlockKind) {
    static constexpr auto rows = std::to_array<Named<BlockKind>>({
        {BlockKind::dead_end, "dead_end", phrase("dead end")},
        {BlockKind::straight, "straight", phrase("straight")},
        {BlockKind::turn, "turn", phrase("turn")},
        {BlockKind::hammer, "hammer", phrase("hammer")},
        {BlockKind::cross, "cross", phrase("cross")},
        {BlockKind::chamber, "chamber", phrase("chamber")},
    });
    return rows;
}

inline std::span<const Named<Swing>> rows_for(Swing) {
    static constexpr auto rows = std::to_array<Named<Swing>>({
        {Swing::in, "in"},
        {Swing::out, "out"},
    });
    return rows;
}

inline std::span<const Named<Fastening>> rows_for(Fastening) {
    static constexpr auto rows = std::to_array<Named<Fastening>>({
        {Fastening::none, "none", phrase("door")},
        {Fastening::locked, "locked", phrase("locked")},
        {Fastening::secret, "secret", phrase("secret")},
    });
    return rows;
}

inline constexpr std::array all_sides{Side::north, Side::east, Side::south, Side::west};

/// Clockwise, by quarters.
constexpr Side turned(Side side, int quarters) {
    return static_cast<Side>((static_cast<int>(side) + quarters) % 4);
}
constexpr Side opposite(Side side) {
    return turned(side, 2);
}

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator+(Point point, Side side) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return point + steps[static_cast<std::size_t>(side)];
}
constexpr Point beyond(Edge edge) {
    return edge.at + edge.side;
}
/// The same edge, seen from the other block.
constexpr Edge reversed(Edge edge) {
    return {beyond(edge), opposite(edge.side)};
}

/// For Words: "(3, -1)".
inline auto position(Point point) {
    return [point](Language) { return formatted("({}, {})", point.x, point.y); };
}

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] bool holds(Point p) const {
        return p.x >= x && p.x < x + width && p.y >= y && p.y < y + height;
    }
};

/// In reading order.
template <class Visit>
void for_each_square(Box box, Visit visit) {
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (int x = box.x; x < box.x + box.width; ++x) visit(Point{x, y});
    }
}

inline Box bounds_of(const Level& level) {
    Point low = level.entrance;
    Point high = level.entrance;
    for (const Block& block : level.blocks) {
        low = {std::min(low.x, block.at.x), std::min(low.y, block.at.y)};
        high = {std::max(high.x, block.at.x), std::max(high.y, block.at.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

inline std::optional<Point> stairs_down(const Level& level) {
    if (level.stairs.empty() || level.stairs.back().to <= level.number) return std::nullopt;
    return level.stairs.back().at;
}

/// The entrance counts too.
inline bool has_stairs_at(const Level& level, Point at) {
    return at == level.entrance || std::ranges::count(level.stairs, at, &Stair::at) > 0;
}
inline const Chamber& chamber_of(const Level& level, int id) {
    return level.chambers[static_cast<std::size_t>(id - 1)];
}

/// Each chamber's blocks, in reading order.
inline std::map<int, std::vector<Point>> blocks_by_chamber(const Level& level) {
    std::map<int, std::vector<Point>> blocks;
    for (const Block& block : level.blocks) {
        if (block.chamber) blocks[*block.chamber].push_back(block.at);
    }
    return blocks;
}

/// Opens or closes a side. A corridor's kind follows its shape.
inline void set_open(Block& block, Side side, bool open) {
    block.open.at(static_cast<std::size_t>(side)) = open;
    if (block.chamber) return;
    using enum BlockKind;
    const bool in_line = block.is_open(Side::north) == block.is_open(Side::south);
    const std::array by_openings{dead_end, dead_end, in_line ? straight : turn, hammer, cross};
    block.kind = by_openings.at(static_cast<std::size_t>(std::ranges::count(block.open, true)));
}

/// A value for every point, 0 until it is set. It is kept in tiles, as a level may be long and thin in any
/// direction.
template <class Value>
class SparseGrid {
public:
    [[nodiscard]] Value get(Point at) const {
        const auto tile = tiles_.find(tile_of(at));
        return tile == tiles_.end() ? Value{} : tile->second[cell_of(at)];
    }

    Value& operator[](Point at) { return tiles_[tile_of(at)][cell_of(at)]; }

private:
    static std::uint64_t tile_of(Point at) {
        return (std::uint64_t{static_cast<std::uint32_t>(at.x >> 4)} << 32) |
               static_cast<std::uint32_t>(at.y >> 4);
    }
    static std::size_t cell_of(Point at) {
        return static_cast<std::size_t>(at.y & 15) * 16 + static_cast<std::size_t>(at.x & 15);
    }

    std::unordered_map<std::uint64_t, std::array<Value, 256>> tiles_;
};

/// Finds blocks by their place.
class BlockIndex {
public:
    BlockIndex() = default;

    explicit BlockIndex(std::span<const Block> blocks) {
        for (std::size_t i = 0; i < blocks.size(); ++i) add(blocks[i].at, i);
    }

    void add(Point at, std::size_t block) { numbers_[at] = static_cast<std::uint32_t>(block + 1); }
    void remove(Point at) { numbers_[at] = 0; }

    [[nodiscard]] std::optional<std::size_t> find(Point at) const {
        const std::uint32_t number = numbers_.get(at);
        return number == 0 ? std::nullopt : std::optional<std::size_t>(number - 1);
    }

private:
    SparseGrid<std::uint32_t> numbers_;  // A block's index plus one.
};

/// How many blocks of walking each block is from the entrance, or -1 if there is no way.
inline std::vector<int> walking_distances(const Level& level, const BlockIndex& index) {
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
