#pragma once

#include <span>

#include "page/numbers.hpp"
#include "render/stamp.hpp"
#include "rpgtool/odds/odds.hpp"

namespace rpgtool {

/// With neighbouring outcomes grouped where there are too many for the screen, unless they have fractions.
Chart chart_of(const Page& page, std::string title, const Odds& odds, Precision precision);
void write_chance(Json& json, const Chance& chance);
void write_odds_members(Json& json, const Odds& odds);
void write_odds_csv(const Page& page, const Odds& odds, Precision precision);

}  // namespace rpgtool
