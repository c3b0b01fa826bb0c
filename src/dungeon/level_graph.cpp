#include "dungeon/level_graph.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace rpgtool {

LevelGraph::LevelGraph(const Level& level)
    : level_(level), index_(level.blocks), chambers_(blocks_by_chamber(level)) {
    for (std::size_t i = 0; i < level.doors.size(); ++i) doors_[level.doors[i].edge] = i;
}

std::optional<std::size_t> LevelGraph::door_number(Edge edge) const {
    for (const Edge side : {edge, reversed(edge)}) {
        if (const auto found = doors_.find(side); found != doors_.end()) return found->second;
    }
    return std::nullopt;
}

const Door* LevelGraph::door_at(Edge edge) const {
    const std::optional<std::size_t> number = door_number(edge);
    return number ? &level_.doors[*number] : nullptr;
}

Box LevelGraph::box_of(int chamber) const {
    const std::vector<Point>& blocks = blocks_of(chamber);
    const Point corner = blocks.front();
    const auto width = static_cast<int>(std::ranges::count(blocks, corner.y, &Point::y));
    return {corner.x, corner.y, width, blocks.back().y - corner.y + 1};
}

std::vector<Point> LevelGraph::place_at(Point at) const {
    const std::optional<int> chamber = block_at(at).chamber;
    return chamber ? blocks_of(*chamber) : std::vector{at};
}

std::vector<Edge> LevelGraph::exits_at(Point at) const {
    const std::optional<int> chamber = block_at(at).chamber;
    const std::vector<Point> place = place_at(at);
    std::vector<Edge> exits;
    for (const Side side : all_sides) {
        for (const Point from : place) {
            const bool stays_inside =
                chamber && is_dug(from + side) && block_at(from + side).chamber == chamber;
            if (block_at(from).is_open(side) && !stays_inside) exits.push_back({from, side});
        }
    }
    return exits;
}

void LevelGraph::breadth_first(const std::vector<Point>& from,
                               const std::function<SearchStep(Edge, int)>& visit) const {
    std::set<Point> reached(from.begin(), from.end());
    std::vector<Point> front = from;
    for (int distance = 1; !front.empty(); ++distance) {
        std::vector<Point> next;
        for (const Point at : front) {
            for (const Side side : all_sides) {
                if (!leads_on({at, side}) || reached.contains(at + side)) continue;
                const SearchStep next_step = visit({at, side}, distance);
                if (next_step == SearchStep::stop) return;
                if (next_step == SearchStep::skip) continue;
                reached.insert(at + side);
                next.push_back(at + side);
            }
        }
        front = std::move(next);
    }
}

Side bearing(Point from, Point to) {
    const Point line = to - from;
    if (std::abs(line.x) >= std::abs(line.y)) return line.x >= 0 ? Side::east : Side::west;
    return line.y > 0 ? Side::south : Side::north;
}

}  // namespace rpgtool
