#pragma once

#include "table/layout/numbered.hpp"

namespace rpgtool {

/// Looks for entries that share a line, as in "1. Rain 2. Sun" or in columns pasted from a page. It is in
/// doubt where those numbers may as well be the entries' own.
void find_crowding(NumberedList& list, std::string_view title);

}  // namespace rpgtool
