#pragma once

#include <string_view>

#include <agg_path_storage.h>

#include "page/drawing.hpp"

namespace rpgtool {

/// The TrueType file of DejaVu Serif Bold, which the build compiles in so that a PNG needs no font.
std::string_view typeface_file();

/// The outlines of a label's letters, with curves, in pixels at so many a square.
agg::path_storage letter_outlines(const Label& label, double grid_px);

}  // namespace rpgtool
