#include <algorithm>
#include <functional>

#include "table/layout/layout.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"

// The rules that even out the rows, and lift off what a spreadsheet has above its header.

namespace rpgtool {
namespace {

/// Also trims the cells, and gives every row the same number of them.
bool empty_rows_and_columns(Layout& layout) {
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
        std::size_t kept = 0;
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i]) std::swap(row.cells[kept++], row.cells[i]);
        }
        row.cells.resize(kept);
    }
    layout.header.assign(rows.empty() ? 0 : rows[0].cells.size(), "");
    return empty_rows > 0 || layout.width() < used.size();
}

bool may_have_title(const Layout& layout) {
    return layout.form == Form::spreadsheet && layout.awaits_header;
}

std::ptrdiff_t filled(const CellRow& row) {
    return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

void lift_title(Layout& layout, std::ptrdiff_t rows) {
    if (!layout.rows[0].cells[0].starts_with('#')) layout.title = layout.rows[0].cells[0];
    layout.rows.erase(layout.rows.begin(), layout.rows.begin() + rows);
    empty_rows_and_columns(layout);
}

/// With one column, a gap sets a title apart, but only if there is no other gap.
Remarks title_above_a_gap(Layout& layout) {
    const std::vector<CellRow>& rows = layout.rows;
    if (!may_have_title(layout) || layout.width() != 1 || rows.size() < 3 ||
        rows[0].cells[0].starts_with("# "))
        return {};
    const auto gap = [](const CellRow& a, const CellRow& b) {
        return b.line > a.line + line_at(a.cells[0], a.cells[0].size());
    };
    if (!gap(rows[0], rows[1]) || std::adjacent_find(rows.begin() + 1, rows.end(), gap) != rows.end())
        return {};
    lift_title(layout, 1);
    return {{rows[0].line,
             "this row is taken for the header, and the first for a title; "
             "if it is an entry, remove the empty row above it"}};
}

bool comments_above_a_list(Layout& layout) {
    if (!may_have_title(layout) || layout.width() != 1) return false;
    const std::vector<CellRow>& rows = layout.rows;
    const auto is_comment = [](const CellRow& row) { return row.cells[0].starts_with("# "); };
    const std::ptrdiff_t comments = std::find_if_not(rows.begin(), rows.end() - 1, is_comment) - rows.begin();
    if (comments > 0) lift_title(layout, comments);
    return comments > 0;
}

/// Rows that fill only their first cell, above rows that mostly fill more.
bool title_rows(Layout& layout) {
    constexpr std::ptrdiff_t most_titles = 5;
    if (!may_have_title(layout) || layout.width() == 1) return false;
    const std::vector<CellRow>& rows = layout.rows;
    const auto is_title = [](const CellRow& row) {
        return filled(row) == 1 && !row.cells[0].empty() && !is_range(row.cells[0]);
    };
    const auto header = std::find_if_not(rows.begin(), rows.end() - 1, is_title);
    std::ptrdiff_t titles = header - rows.begin();
    if (titles == 0 || titles > most_titles) return false;

    // A list with a note beside one of its entries has no title.
    const std::ptrdiff_t full =
        std::count_if(header + 1, rows.end(), [](const CellRow& row) { return filled(row) > 1; });
    if (full == 0 || 2 * full < rows.end() - (header + 1)) return false;

    const bool last_is_header = heads_rolls((header - 1)->cells[0]) && is_range(header->cells[0]);
    if (last_is_header) --titles;
    if (titles > 0) lift_title(layout, titles);
    return titles > 0;
}

/// A gap in the header, above a full row, is what merged cells over a second header leave.
Remarks second_header(Layout& layout) {
    const std::vector<CellRow>& rows = layout.rows;
    if (!may_have_title(layout) || rows.size() < 3 || filled(rows[1]) < std::ssize(rows[1].cells)) return {};
    const std::vector<std::string>& top = rows[0].cells;
    const auto gap = std::find(top.begin() + 1, top.end(), "");
    if (std::all_of(gap, top.end(), is_blank)) return {};
    if (std::ranges::any_of(top, is_range) || std::ranges::any_of(rows[1].cells, is_range)) return {};
    return {{rows[1].line,
             "this row is taken for an entry, under a header with a gap; "
             "if it is the header, remove the row above it, and if not, fill the gap"}};
}

}  // namespace

LayoutRules title_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {"empty rows and columns", Sure{empty_rows_and_columns}, "t.csv", ",d2,Sky\n,1,Rain\n,2,Sun",
         "1 Rain; 2 Sun"},
        {"title above a gap", Doubtful{title_above_a_gap}, "t.csv", "Marsh\n\nSky\nRain\nSun",
         "1 Rain; 2 Sun"},
        {"comments above a list", Sure{comments_above_a_list}, "t.csv", "# Exported\nSky\nRain\nSun",
         "1 Rain; 2 Sun"},
        {"title rows", Sure{title_rows}, "t.csv", "Marsh,\nd2,Sky\n1,Rain\n2,Sun", "1 Rain; 2 Sun"},
        {"second header", Doubtful{second_header}, "t.csv", "Who,,Where\nName,Job,Town\nAnn,cook,Ely",
         "1 Name, Job, Town; 2 Ann, cook, Ely"},
    });
    return rules;
}

}  // namespace rpgtool
