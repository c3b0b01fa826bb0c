#pragma once

#include <set>

#include "page/drawing.hpp"
#include "stock/floor_plan.hpp"

// What a level's picture is made of: its scenery, its walls and its furniture.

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

inline constexpr double wall_width = 0.17;

/// From the bottom up. The bare floor goes over the rock, and furniture under the walls.
struct SceneryShapes {
    std::vector<Shape> rock;
    std::vector<Shape> floor;
    std::vector<Shape> walls;
};
SceneryShapes scenery_shapes(const FloorPlan& plan, const std::vector<Path>& walls);

/// The two ends of a square's side, clockwise.
std::array<Point, 2> ends_of(Edge side);

/// Every wall of the plan, with straight runs merged. `gaps` and `extra` are sides of squares to leave out
/// and add. A loop ends with its first corner.
std::vector<Path> trace_walls(const FloorPlan& plan, const std::set<Edge>& gaps = {},
                              const std::set<Edge>& extra = {});

void draw_furniture(const Furniture& piece, std::vector<Shape>& shapes);

/// A larger level is drawn as its bare floor, since a square of it is a few pixels at most.
inline constexpr std::size_t most_detailed_blocks = 200'000;

/// What is written around a map.
struct Caption {
    std::string title;
    std::string subtitle;
    std::string seed;
    Language language = Language::english;
    std::optional<Box> frame = {};  ///< The squares to show, if not `picture_frame`.
};

/// The squares that a level's picture covers, margins included.
Box picture_frame(const FloorPlan& plan);
/// Throws InputError, with the size that would fit, if the picture is over the limit.
void check_picture_size(const Level& level, Box frame, int grid_px);

Drawing draw_level(const FloorPlan& plan, const Caption& caption);

/// With no title or legend, and this block in the middle.
Drawing draw_around(const KeyedLevel& level, Point block);

// For virtual tabletops, in the coordinates of the picture that `draw_level` makes.

Spot in_picture(Point corner, const FloorPlan& plan);
/// Its two ends, or nothing if it is to be a wall.
std::optional<std::array<Spot, 2>> door_segment(const Door& door, const FloorPlan& plan);
Walls walls_of(const FloorPlan& plan);

}  // namespace rpgtool
