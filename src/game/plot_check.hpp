#pragma once

#include "adventure/plot.hpp"

// A save's plot is text that a person may edit. Each of these throws InputError if it speaks of what is not
// there.

namespace rpgtool {

void check_plot(const LevelPlot& plot, const Level& level);
void check_plot(const Plot& plot, const std::vector<const Level*>& levels);

}  // namespace rpgtool
