#pragma once

#include "table/library.hpp"

namespace rpgtool {

/// Adds a file's tables to it, each under a name of its own and any others that it answers to.
void add_named_tables(TableFile& file, std::vector<TableLayout> layouts);

}  // namespace rpgtool
