#pragma once

#include "render/map/details.hpp"

namespace rpgtool {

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

// For virtual tabletops, in the coordinates of the picture that `draw_level` makes.

Spot in_picture(Point corner, const FloorPlan& plan);
/// Its two ends, or nothing if it is to be a wall.
std::optional<std::array<Spot, 2>> door_segment(const Door& door, const FloorPlan& plan);
Walls walls_of(const FloorPlan& plan);

}  // namespace rpgtool
