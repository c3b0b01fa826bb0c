#pragma once

#include "page/drawing.hpp"

namespace rpgtool {

/// The bytes of a PNG file.
std::string png_of(const Drawing& drawing, int grid_px);

}  // namespace rpgtool
