#pragma once

#include "page/drawing.hpp"

namespace rpgtool {

/// A label as pen strokes, so that a PNG needs no font.
Stroke lettered(const Label& label);

}  // namespace rpgtool
