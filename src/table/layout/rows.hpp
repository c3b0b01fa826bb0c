#pragma once

#include "table/layout/layout.hpp"

// What the rules do with rows before any of those is known to be the header.

namespace rpgtool {

/// Also trims the cells, and gives every row as many. Says whether any row or column was dropped.
bool drop_empty_rows_and_columns(TableLayout& layout);
/// How many of the row's cells are not empty.
std::ptrdiff_t filled(const CellRow& row);
/// Takes so many rows off the top. The first is the title, and all are the prose above the table.
void lift_title(TableLayout& layout, std::ptrdiff_t rows);
/// Whether the cell is a heading such as "d6", and the cell below has that die's lowest result.
bool heads_its_numbers(const std::vector<CellRow>& rows, std::size_t row, std::size_t column);

}  // namespace rpgtool
