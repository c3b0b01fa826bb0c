#pragma once

#include <span>

#include "table/ranges.hpp"
#include "table/read/cells.hpp"

// Lines that start with their numbers, in plain text or in a Markdown list.
namespace rpgtool {

struct LineNumber {
    std::string_view number;
    std::string_view entry;
    Range range;
    bool punctuated = false;  ///< "3." is surely a number of the list, and "3 goblins" may not be.
};

std::string_view without_bullet(std::string_view line);
/// The number is looked for in the first `reach` bytes.
std::optional<LineNumber> number_of(std::string_view line, std::size_t reach = std::string_view::npos);
/// Whether the ranges start at 1, or at the lowest result of the title's die or of the die that they imply.
bool starts_at_lowest(const Ranges& ranges, std::string_view title);

enum class Crowding { none, doubtful, sure };
enum class NumberOrder { rising, all_ones, broken };

/// What numbered lines hold. A line with no number continues the one before.
struct NumberedList {
    std::vector<CellRow> rows;  ///< A number and an entry each.
    NumberOrder order = NumberOrder::rising;
    int breaks_at = 0;            ///< The line where a broken order stops rising.
    std::vector<int> repeats_at;  ///< Lines that start with the number of the row that they continue.
    Crowding crowding = Crowding::none;
    std::vector<CellRow> uncrowded;  ///< If entries are sure to share lines, a row for each.

    [[nodiscard]] std::size_t entries() const { return std::max(rows.size(), uncrowded.size()); }
};

/// None if the lines are not numbered.
std::optional<NumberedList> numbered_list(std::span<const TextLine> lines, std::string_view title);

}  // namespace rpgtool
