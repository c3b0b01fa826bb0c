#include "render/map/picture.hpp"

// The walls of a map, as lines.

namespace rpgtool {
namespace {

/// For each corner, the directions in which a wall leaves it.
using WallGraph = SparseGrid<std::array<bool, 4>>;

bool& leaves(WallGraph& graph, Point corner, Side direction) {
    return graph[corner].at(static_cast<std::size_t>(direction));
}

/// Follows walls from a corner, straight on where it can, and uses them up.
Path follow(WallGraph& graph, Point corner) {
    Path line{spot_of(corner)};
    std::optional<Side> heading;
    while (true) {
        if (!heading || !leaves(graph, corner, *heading)) {
            if (heading) line.push_back(spot_of(corner));
            const auto* const next =
                std::ranges::find_if(all_sides, [&](Side side) { return leaves(graph, corner, side); });
            if (next == all_sides.end()) return line;
            heading = *next;
        }
        leaves(graph, corner, *heading) = false;
        corner = corner + *heading;
        leaves(graph, corner, opposite(*heading)) = false;
    }
}

}  // namespace

std::array<Point, 2> ends_of(Edge side) {
    constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const auto first = static_cast<std::size_t>(side.side);
    return {side.at + corners.at(first), side.at + corners.at((first + 1) % 4)};
}

std::vector<Path> trace_walls(const FloorPlan& plan, const std::set<Edge>& gaps,
                              const std::set<Edge>& extra) {
    WallGraph graph;
    std::vector<Point> corners;
    const auto walls_at = [&](Point corner) { return std::ranges::count(graph.get(corner), true); };
    const auto add = [&](Point corner, Side direction) {
        if (walls_at(corner) == 0) corners.push_back(corner);
        leaves(graph, corner, direction) = true;
    };
    plan.for_each_floor_square([&](Point square) {
        for (const Side side : all_sides) {
            const Edge edge{square, side};
            if (plan.is_walled(edge) ? gaps.contains(edge) : !extra.contains(edge)) continue;
            const auto [from, to] = ends_of(edge);
            add(from, turned(side, 1));
            add(to, turned(side, 3));
        }
    });
    // Loose ends first. What is left is loops, each met first at a corner, as the corners are in order.
    std::vector<Path> lines;
    std::ranges::sort(corners);
    for (const bool loose_ends : {true, false}) {
        for (const Point corner : corners) {
            const std::ptrdiff_t walls = walls_at(corner);
            if (loose_ends ? walls % 2 == 1 : walls > 0) lines.push_back(follow(graph, corner));
        }
    }
    return lines;
}

}  // namespace rpgtool
