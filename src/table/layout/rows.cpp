#include "table/layout/rows.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/strings.hpp"

namespace rpgtool {

bool drop_empty_rows_and_columns(TableLayout& layout) {
    std::vector<CellRow>& rows = layout.rows;
    std::vector<bool> used;
    for (CellRow& row : rows) {
        used.resize(std::max(used.size(), row.cells.size()));
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            row.cells[i] = trimmed(row.cells[i]);
            if (!row.cells[i].empty()) used[i] = true;
        }
    }
    const std::size_t empty_rows = std::erase_if(
        rows, [](const CellRow& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
    for (CellRow& row : rows) {
        row.cells.resize(used.size());
        std::size_t variable = 0;
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i]) std::swap(row.cells[variable++], row.cells[i]);
        }
        row.cells.resize(variable);
    }
    layout.header.assign(rows.empty() ? 0 : rows[0].cells.size(), "");
    return empty_rows > 0 || layout.width() < used.size();
}

std::ptrdiff_t filled(const CellRow& row) {
    return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

void lift_title(TableLayout& layout, std::ptrdiff_t rows) {
    if (!layout.rows[0].cells[0].starts_with('#')) layout.title = layout.rows[0].cells[0];
    layout.lead += joined(std::span(layout.rows).first(static_cast<std::size_t>(rows)), "",
                          [](const CellRow& row) { return ". " + row.cells[0]; });
    layout.rows.erase(layout.rows.begin(), layout.rows.begin() + rows);
    drop_empty_rows_and_columns(layout);
}

bool heads_its_numbers(const std::vector<CellRow>& rows, std::size_t row, std::size_t column) {
    const std::string& cell = rows[row].cells[column];
    if (row + 1 == rows.size() || is_range(cell) || !heads_rolls(cell)) return false;
    const std::optional<Ranges> next = parse_ranges(rows[row + 1].cells[column]);
    return next && starts_at_lowest(*next, cell);
}

}  // namespace rpgtool
