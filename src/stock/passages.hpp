#pragma once

#include "dungeon/level_graph.hpp"
#include "stock/key.hpp"

// Forks and dead ends, and what can be told at a fork of where each way leads. A secret door counts as wall.

namespace rpgtool {

/// The open sides of a place, but for secret doors.
std::vector<Edge> plain_exits(const LevelGraph& ways, Point at);

/// Nearest to the entrance first. Stairs are neither.
std::vector<Passage> forks_and_dead_ends(const Level& level);

/// a to z, then aa, ab and so on, from 0.
std::string letter_numbered(std::size_t number);

struct WayOn {
    Side side = Side::north;
    std::string cue;
    std::optional<int> chamber = {};  ///< The nearest that way.
};

/// One for each plain exit from this block of corridor.
std::vector<WayOn> ways_on(const LevelGraph& ways, const KeyedLevel& level, Point at);

}  // namespace rpgtool
