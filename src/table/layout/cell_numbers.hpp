#pragma once

#include "table/ranges.hpp"
#include "table/read/cells.hpp"

// What the rules ask of a cell, or of a run of cells.

namespace rpgtool {

/// A summary of the numbers in a row or column of cells.
struct CellNumbers {
    std::size_t filled = 0;
    std::size_t numeric = 0;  ///< Ranges, and the dates that ranges get turned into.
    bool has_span = false;    ///< A range such as 1-3, rather than a single number.
    Ranges ranges;

    void add(std::string_view cell);
    [[nodiscard]] bool all_ranges() const { return filled > 0 && numeric == filled; }
    [[nodiscard]] bool mostly_ranges() const {
        return 2 * numeric > filled || (has_span && 2 * numeric == filled);
    }
    [[nodiscard]] bool rises() const;
    /// Whether they hold each number of some die once, in any order.
    [[nodiscard]] bool shares_out_a_die() const;
    [[nodiscard]] bool covers(Range whole) const;
};

/// Of a row's cells, from a column on.
CellNumbers numbers_across(const CellRow& row, std::size_t first_column = 0);
/// Of a column's, from a row on.
CellNumbers numbers_down(const std::vector<CellRow>& rows, std::size_t column, std::size_t first_row = 0);

/// A cell that holds nothing, or a dash for nothing.
bool is_blank(std::string_view cell);
/// The cell without line breaks or the marks around Obsidian's dice.
std::string as_heading(std::string_view cell);
/// Such as "d6", "Roll" or "#".
bool heads_rolls(std::string_view header);
bool heads_weights(std::string_view header);
bool heads_chances(std::string_view header);

}  // namespace rpgtool
