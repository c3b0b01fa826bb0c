#pragma once

#include "table/layout/numbered.hpp"

namespace rpgtool {

/// Looks for entries that share a line, as in "1. Rain 2. Sun" or in columns pasted from a page. The result
/// is `doubtful` if those numbers could be part of the entries.
void find_crowding(NumberedList& list, std::string_view title);

}  // namespace rpgtool
