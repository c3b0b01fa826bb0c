#pragma once

#include <span>

#include "page/page.hpp"

namespace rpgtool {

/// Without `grid_px`, the picture takes the size of its place in a page.
void write_svg(Buffer& out, const Drawing& drawing, std::optional<int> grid_px);

/// As one picture, on one scale.
void write_svg_charts(const Page& page, std::span<const Chart> charts);
void write_svg_bars(const Page& page, const BarTable& bars);

}  // namespace rpgtool
