#pragma once

#include "adventure/shortest_paths.hpp"
#include "stock/furniture.hpp"

namespace rpgtool {

/// Places the furniture that a chamber's text mentions: none on a doorway, stairs or its number, and none
/// that cuts off any floor. The chamber's shape decides all of it, with no dice.
std::vector<Furniture> furnish(const ShortestPaths& paths, int chamber,
                               const std::vector<FurnitureRequest>& requests);

}  // namespace rpgtool
