#pragma once

#include "page/page.hpp"

// Tables and charts in characters.

namespace rpgtool {

/// With its columns aligned by spaces.
std::vector<std::string> lines_of(const TextTable& table);
void write_text_chart(const Page& page, const Chart& chart);
/// Columns that do not fit beside the others go below them.
void write_text_bars(const Page& page, const BarTable& bars);

}  // namespace rpgtool
