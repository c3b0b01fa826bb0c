#pragma once

#include "page/drawing.hpp"
#include "stock/plan.hpp"

// The pen work that makes a map look drawn. It depends only on the place, so both views of a level match.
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
std::vector<Path> hatching(const Plan& plan);
/// A few cracks and pebbles on the floor.
std::vector<Path> litter(const Plan& plan);

/// Part of a circle, from `centre + from` to `centre + to`, which are a quarter turn apart.
Path quarter_arc(Spot centre, Spot from, Spot to);
Path circle(Spot centre, double radius);

inline Path rectangle(Spot centre, Spot half_length, Spot half_width) {
    return {centre - half_length - half_width, centre + half_length - half_width,
            centre + half_length + half_width, centre - half_length + half_width,
            centre - half_length - half_width};
}

}  // namespace rpgtool
