#pragma once

#include "page/page.hpp"

// Charts of odds in characters.

namespace rpgtool {

void write_text_chart(const Page& page, const Chart& chart);
/// Columns that do not fit beside the others go below them.
void write_text_bars(const Page& page, const BarTable& bars);

}  // namespace rpgtool
