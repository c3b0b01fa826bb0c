#include <algorithm>

#include "render/map/details.hpp"

namespace rpgtool {
namespace {

/// For each corner, the directions in which a wall leaves it.
class WallGraph {
public:
    void add(Point corner, Side direction) {
        std::array<bool, 4>& directions = directions_[corner];
        if (directions == std::array<bool, 4>{}) corners_.push_back(corner);
        leaves(corner, direction) = true;
    }

    bool& leaves(Point corner, Side direction) {
        return directions_[corner].at(static_cast<std::size_t>(direction));
    }
    [[nodiscard]] std::ptrdiff_t walls_at(Point corner) const {
        return std::ranges::count(directions_.get(corner), true);
    }

    const std::vector<Point>& corners_in_order() {
        std::ranges::sort(corners_);
        return corners_;
    }

private:
    SparseGrid<std::array<bool, 4>> directions_;
    std::vector<Point> corners_;
};

/// Follows walls from a corner, straight on where it can, and uses them up.
Path follow(WallGraph& graph, Point corner) {
    Path line{spot_of(corner)};
    std::optional<Side> heading;
    while (true) {
        if (!heading || !graph.leaves(corner, *heading)) {
            if (heading) line.push_back(spot_of(corner));
            const auto* const next =
                std::ranges::find_if(all_sides, [&](Side side) { return graph.leaves(corner, side); });
            if (next == all_sides.end()) return line;
            heading = *next;
        }
        graph.leaves(corner, *heading) = false;
        corner = corner + *heading;
        graph.leaves(corner, opposite(*heading)) = false;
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
    plan.for_each_floor_square([&](Point square) {
        for (const Side side : all_sides) {
            const Edge edge{square, side};
            if (plan.is_walled(edge) ? gaps.contains(edge) : !extra.contains(edge)) continue;
            const auto [from, to] = ends_of(edge);
            graph.add(from, turned(side, 1));
            graph.add(to, turned(side, 3));
        }
    });
    // Loose ends first. What is left is loops, each met first at a corner, as the corners are in order.
    std::vector<Path> lines;
    const std::vector<Point>& corners = graph.corners_in_order();
    for (const bool loose_ends : {true, false}) {
        for (const Point corner : corners) {
            const std::ptrdiff_t walls = graph.walls_at(corner);
            if (loose_ends ? walls % 2 == 1 : walls > 0) lines.push_back(follow(graph, corner));
        }
    }
    return lines;
}

}  // namespace rpgtool
