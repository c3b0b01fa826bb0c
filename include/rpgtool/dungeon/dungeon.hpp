#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

/// In blocks of 3 × 3 squares. x grows eastward and y southward.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

enum class Side : std::uint8_t { north, east, south, west };
enum class BlockKind : std::uint8_t { dead_end, straight, turn, hammer, cross, chamber };

struct Block {
    Point at;
    BlockKind kind = BlockKind::dead_end;
    std::array<bool, 4> open{};  ///< By Side: whether one can walk through.
    std::optional<int> rolled;   ///< The face that was rolled for this place.
    std::optional<int> chamber;  ///< Its chamber's id.

    [[nodiscard]] bool is_open(Side side) const { return open.at(static_cast<std::size_t>(side)); }
};

struct Chamber {
    int id = 0;  ///< From 1.
    int size = 0;
    int rolled_size = 0;
};

/// One side of one block.
struct Edge {
    Point at;
    Side side = Side::north;

    auto operator<=>(const Edge&) const = default;
};

enum class Swing { in, out };
enum class Fastening { none, locked, secret };

struct Door {
    Edge edge;  ///< On its chamber's block.
    Swing opens = Swing::in;
    Fastening fastening = Fastening::none;
};

struct Stair {
    Point at;
    int to = 0;  ///< A level's number.
};

struct Level {
    int number = 1;
    Point entrance;
    std::vector<Block> blocks;  ///< In the order placed.
    std::vector<Chamber> chambers;
    std::vector<Door> doors;
    std::vector<Edge> exits;  ///< Unexplored, oldest first.
    std::vector<Stair> stairs;
};

struct Area {
    int width = 0;
    int height = 0;
};

/// See docs/dungeons.md.
struct DungeonOptions {
    /// For each level. If not given: 60, or 60% of `size`, or no limit with `steps`.
    std::optional<int> blocks;
    std::optional<Area> size;
    /// Explore this many exits, and leave the rest open.
    std::optional<int> steps;
    /// The author's procedure alone: stop when no exit is left, and do no finishing.
    bool literal = false;
    int levels = 1;
    /// What faces 1 to 6 give.
    std::array<BlockKind, 6> pieces{BlockKind::dead_end, BlockKind::straight, BlockKind::turn,
                                    BlockKind::hammer,   BlockKind::cross,    BlockKind::chamber};
    /// Dig on until each level has this many. Then `blocks` is only a least, and is not 60 by default.
    std::optional<int> chambers;
};

/// The Podziemniak procedure, on d6 alone. Throws InputError if the options cannot be met.
std::vector<Level> dig_dungeon(const DungeonOptions& options, Rng& rng);

}  // namespace rpgtool
