#pragma once

#include "page/drawing.hpp"
#include "stock/floor_plan.hpp"

// The small strokes that make a map look drawn by hand. They depend only on their position, so the
// players' map matches the game master's.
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

/// Patches of parallel strokes in the rock along the walls.
std::vector<Path> hatching(const FloorPlan& plan);
/// A few cracks and pebbles on the floor.
std::vector<Path> floor_marks(const FloorPlan& plan);

}  // namespace rpgtool
