#pragma once

#include "page/drawing.hpp"
#include "stock/furniture.hpp"

namespace rpgtool {

/// As seen from above, within its squares.
void draw_furniture(const Furniture& piece, std::vector<Shape>& shapes);

}  // namespace rpgtool
