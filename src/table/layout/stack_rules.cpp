#include <algorithm>
#include <array>

#include "table/layout/rows.hpp"
#include "table/named_die.hpp"

// The rule that splits tables which stand one under another.

namespace rpgtool {
namespace {

bool has_gap_above(const std::vector<CellRow>& rows, std::size_t row) {
    return rows[row].line > rows[row - 1].line + 1;
}

/// The same header again, over numbers that run on, is only a new page.
bool starts_afresh(const std::vector<CellRow>& rows, std::size_t row, std::size_t column) {
    // Further right, a die with no header above it is a weapon's.
    if ((column == 0 || heads_rolls(rows[0].cells[column])) && heads_its_numbers(rows, row, column))
        return true;
    const auto cell = [&](std::size_t at) { return rows[at].cells[column]; };
    if (row + 1 == rows.size() || cell(row) != cell(0) || is_range(cell(0))) return false;
    if (!heads_weights(cell(0))) return cell(row + 1) == cell(1) && (column == 0 || heads_rolls(cell(0)));
    return rows[row].cells != rows[0].cells || has_gap_above(rows, row);
}

/// The rows at which a second table and any later ones start.
std::vector<std::size_t> starts_of_tables(const std::vector<CellRow>& rows) {
    const auto numbers = std::ranges::find_if(rows[1].cells, is_range);
    const auto column = static_cast<std::size_t>(numbers - rows[1].cells.begin());
    std::vector<std::size_t> starts;
    for (std::size_t row = 2; row + 1 < rows.size(); ++row) {
        if (numbers == rows[1].cells.end()) {
            if (rows[row].cells == rows[0].cells && has_gap_above(rows, row)) starts.push_back(row);
        } else if (starts_afresh(rows, row, column)) {
            const bool has_title = filled(rows[row - 1]) == 1 && !is_range(rows[row - 1].cells[column]);
            const std::size_t start = has_title ? row - 1 : row;
            if (is_range(rows[start - 1].cells[column])) starts.push_back(start);
        }
    }
    return starts;
}

bool stacked_tables(TableLayout& layout) {
    if (!layout.awaits_header || layout.width() < 2 || layout.rows.size() < 4) return false;
    std::vector<CellRow>& rows = layout.rows;
    std::vector<std::size_t> starts = starts_of_tables(rows);
    if (starts.empty()) return false;

    starts.push_back(rows.size());
    for (std::size_t part = 0; part + 1 < starts.size(); ++part) {
        TableLayout below{
            RawTable{.form = layout.form, .title = layout.title, .line = rows[starts[part]].line},
            layout.options};
        below.awaits_header = true;
        for (std::size_t row = starts[part]; row < starts[part + 1]; ++row)
            below.rows.push_back(std::move(rows[row]));
        if (below.rows.size() > 2 && filled(below.rows[0]) == 1 && !is_range(below.rows[1].cells[0])) {
            lift_title(below, 1);
        } else {
            // The heading's die is the first table's.
            if (const auto titled = find_die_in_title(below.title)) below.title = titled->rest;
            drop_empty_rows_and_columns(below);
        }
        layout.split_off.push_back(std::move(below));
    }
    rows.resize(starts.front());
    drop_empty_rows_and_columns(layout);
    return true;
}

}  // namespace

LayoutRules stack_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("stacked tables"), Sure{stacked_tables}},
    });
    return rules;
}

}  // namespace rpgtool
