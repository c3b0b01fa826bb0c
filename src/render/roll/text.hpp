#pragma once

#include "notation/roll.hpp"
#include "page/page.hpp"

namespace rpgtool {

/// How a roll came about: a line for each naming, each condition that was tested, and each result.
std::vector<Line> roll_lines(const Page& page, const Program& program, const RolledLine& roll);

}  // namespace rpgtool
