#pragma once

#include <set>

#include "page/drawing.hpp"
#include "stock/floor_plan.hpp"

// What a level's picture is made of: its texture, its walls and its furniture.

namespace rpgtool {

constexpr Spot spot_of(Point corner) {
    return {static_cast<double>(corner.x), static_cast<double>(corner.y)};
}

constexpr Spot step_of(Side side) {
    return spot_of(Point{} + side);
}
constexpr Spot middle_of(Point square) {
    return spot_of(square) + Spot{0.5, 0.5};
}

// These small strokes make a map look drawn by hand. They depend only on their position, so the players' map
// matches the game master's.

/// Patches of parallel strokes in the rock along the walls.
std::vector<Path> hatching(const FloorPlan& plan);
/// A few cracks and pebbles on the floor.
std::vector<Path> floor_marks(const FloorPlan& plan);

/// The two ends of a square's side, clockwise.
std::array<Point, 2> ends_of(Edge side);

/// Every wall of the plan, with straight runs merged. `gaps` and `extra` are sides of squares to leave out
/// and add. A loop ends with its first corner.
std::vector<Path> trace_walls(const FloorPlan& plan, const std::set<Edge>& gaps = {},
                              const std::set<Edge>& extra = {});

void draw_furniture(const Furniture& piece, std::vector<Shape>& shapes);

}  // namespace rpgtool
