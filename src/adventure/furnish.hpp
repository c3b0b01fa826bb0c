#pragma once

#include "adventure/routes.hpp"
#include "stock/furniture.hpp"

namespace rpgtool {

/// Places the furniture that a chamber's text mentions: none on a doorway, stairs or its number, and none
/// that cuts off any floor. The chamber's shape decides all of it, with no dice.
std::vector<Furniture> furnish(const Routes& routes, int chamber, const std::vector<FurnitureWish>& wishes);

}  // namespace rpgtool
