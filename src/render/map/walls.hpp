#pragma once

#include <set>

#include "stock/floor_plan.hpp"

namespace rpgtool {

/// Corners of squares, in order. A loop repeats its first.
using Polyline = std::vector<Point>;

/// The two ends of a square's side, clockwise.
std::array<Point, 2> ends_of(Edge side);

/// Every wall of the plan, with straight runs merged. `gaps` and `extra` are sides of squares to leave out
/// and add.
std::vector<Polyline> trace_walls(const FloorPlan& plan, const std::set<Edge>& gaps = {},
                                  const std::set<Edge>& extra = {});

}  // namespace rpgtool
