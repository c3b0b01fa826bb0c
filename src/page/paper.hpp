#pragma once

#include "page/document.hpp"

// Sizes that keep an adventure to whole pages, of A4 or Letter. Type is in points, and lengths in
// millimetres.

namespace rpgtool {

struct KeyLayout {
    bool has_map_beside = false;  ///< It heads the first of two columns. If not, it spans both.
    double map_height = 0;
    double type = 0;
};

/// The key flows on from its map, in the largest type that keeps it to the fewest pages.
KeyLayout layout_of(const Key& key, const Drawing& map);
double type_for_cover(const Section& cover);

}  // namespace rpgtool
