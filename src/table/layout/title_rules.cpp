#include <algorithm>
#include <array>

#include "files/encoding.hpp"
#include "table/die.hpp"
#include "table/layout/chances.hpp"
#include "table/layout/layout.hpp"
#include "text/strings.hpp"

// The rules that even out the rows, and find where each table starts: below its titles, or below another
// table.

namespace rpgtool {
namespace {

/// Also trims the cells, and gives every row as many. Says whether any row or column was dropped.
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
        std::size_t kept = 0;
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i]) std::swap(row.cells[kept++], row.cells[i]);
        }
        row.cells.resize(kept);
    }
    layout.header.assign(rows.empty() ? 0 : rows[0].cells.size(), "");
    return empty_rows > 0 || layout.width() < used.size();
}

/// How many of the row's cells are not empty.
std::ptrdiff_t filled(const CellRow& row) {
    return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

/// Takes so many rows off the top. The first is the title, and all are the prose above the table.
void lift_title(TableLayout& layout, std::ptrdiff_t rows) {
    if (!layout.rows[0].cells[0].starts_with('#')) layout.title = layout.rows[0].cells[0];
    layout.lead += joined(std::span(layout.rows).first(static_cast<std::size_t>(rows)), "",
                          [](const CellRow& row) { return ". " + row.cells[0]; });
    layout.rows.erase(layout.rows.begin(), layout.rows.begin() + rows);
    drop_empty_rows_and_columns(layout);
}

/// Whether the cell is a heading such as "d6", and the cell below has that die's lowest result.
bool heads_its_numbers(const std::vector<CellRow>& rows, std::size_t row, std::size_t column) {
    const std::string& cell = rows[row].cells[column];
    if (row + 1 == rows.size() || is_range(cell) || !heads_rolls(cell)) return false;
    const std::optional<Ranges> next = parse_ranges(rows[row + 1].cells[column]);
    return next && starts_at_lowest(*next, cell);
}

bool empty_header_row(TableLayout& layout) {
    layout.header_was_empty = layout.form == Form::headed_table && layout.awaits_header &&
                              !layout.rows.empty() &&
                              std::ranges::all_of(layout.rows[0].cells, &std::string::empty);
    return layout.header_was_empty;
}

/// A spreadsheet that is saved as a page keeps its letters along the top and its numbers down the side.
bool margins_of_a_sheet(TableLayout& layout) {
    std::vector<CellRow>& rows = layout.rows;
    if (layout.form != Form::headed_table || rows.size() < 3 || layout.width() < 2 ||
        !rows[0].cells[0].empty())
        return false;
    const auto is_long = [](const std::string& cell) { return cell.size() > 1; };
    // Under "A" and "B" as headings, the first row would be an entry, and name no die.
    if (rows[0].cells[1] != "A" || std::ranges::any_of(rows[0].cells, is_long) || rows[1].cells[0] != "1" ||
        !std::ranges::any_of(rows[1].cells, heads_rolls))
        return false;
    rows.erase(rows.begin());
    for (CellRow& row : rows) row.cells.erase(row.cells.begin());
    layout.form = Form::spreadsheet;
    drop_empty_rows_and_columns(layout);
    return true;
}

/// Removes a code fence, which text copied from a chat often has.
bool code_fence(TableLayout& layout) {
    std::vector<CellRow>& rows = layout.rows;
    if (layout.form != Form::spreadsheet || rows.size() < 3 || !rows.front().cells[0].starts_with("```") ||
        rows.back().cells[0] != "```")
        return false;
    rows.pop_back();
    rows.erase(rows.begin());
    drop_empty_rows_and_columns(layout);
    return true;
}

bool may_have_title(const TableLayout& layout) {
    return layout.form == Form::spreadsheet && layout.awaits_header;
}

/// With one column, a gap sets a title apart, but only if there is no other gap.
Remarks title_above_a_gap(TableLayout& layout) {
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
    return {{rows[0].line, message("this row is taken for the header, and the first for a title; "
                                   "if it is an entry, remove the empty row above it")}};
}

bool comments_above_a_list(TableLayout& layout) {
    if (!may_have_title(layout) || layout.width() != 1) return false;
    const std::vector<CellRow>& rows = layout.rows;
    const auto is_comment = [](const CellRow& row) { return row.cells[0].starts_with("# "); };
    const std::ptrdiff_t comments = std::find_if_not(rows.begin(), rows.end() - 1, is_comment) - rows.begin();
    if (comments > 0) lift_title(layout, comments);
    return comments > 0;
}

/// Rows that fill only their first cell, above rows that mostly fill more.
bool title_rows(TableLayout& layout) {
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

constexpr std::size_t most_rows_above = 10;

/// A sword's d8 may happen to stand over a fist's 1, but those numbers stop short.
bool fills_its_die(const std::string& heading, const CellNumbers& numbers) {
    const std::optional<NamedDie> named = find_die(heading);
    if (!named) return numbers.has_span && numbers.shares_out_a_die();
    const std::optional<Ranges> results = results_if_any(named->die);
    const auto reaches_the_top = [&](Range range) {
        // A d100 may run from 0 to 99.
        return range.high >= results->back().high - (numbers.ranges[0].low == 0 ? 1 : 0) || range.high == 0;
    };
    return results && numbers.mostly_ranges() && std::ranges::any_of(numbers.ranges, reaches_the_top);
}

/// Notes such as "Check on,5-6" are no entries, unless they stand among the numbers.
bool rows_above_a_die(TableLayout& layout) {
    if (!may_have_title(layout) || layout.width() == 1) return false;
    const std::vector<CellRow>& rows = layout.rows;
    for (std::size_t row = 0; row + 2 < rows.size() && row <= most_rows_above; ++row) {
        for (std::size_t column = 0; column < layout.width(); ++column) {
            if (!heads_its_numbers(rows, row, column) ||
                !fills_its_die(rows[row].cells[column], numbers_down(rows, column, row + 1)))
                continue;
            const auto has_number = [&](const CellRow& above) { return is_range(above.cells[column]); };
            if (row == 0 || std::ranges::any_of(std::span(rows).first(row), has_number)) return false;
            const std::string title = filled(rows[0]) == 1 ? rows[0].cells[0] : layout.title;
            lift_title(layout, static_cast<std::ptrdiff_t>(row));
            layout.title = title;
            return true;
        }
    }
    return false;
}

bool group_headings(TableLayout& layout) {
    const std::vector<CellRow>& rows = layout.rows;
    if (!may_have_title(layout) || layout.width() == 1 || rows.size() < 3) return false;
    const auto weighs = [](const std::string& cell) { return heads_weights(cell) || speaks_of_chance(cell); };
    const auto weights = std::ranges::find_if(rows[1].cells, weighs);
    if (weights == rows[1].cells.end() || std::ranges::any_of(rows[0].cells, is_range) ||
        std::ranges::any_of(rows[0].cells, weighs))
        return false;
    const auto column = static_cast<std::size_t>(weights - rows[1].cells.begin());
    if (!numbers_down(rows, column, 2).all_ranges() && !chances_in(std::span(rows).subspan(2), column))
        return false;
    layout.rows.erase(layout.rows.begin());
    return true;
}

/// The Markdown and HTML readers have already handled their line breaks.
bool line_breaks(TableLayout& layout) {
    if (layout.form != Form::spreadsheet && layout.form != Form::text_lines) return false;
    bool any = false;
    for (CellRow& row : layout.rows) {
        for (std::string& cell : row.cells) {
            if (cell.find_first_of("<\n") == npos) continue;
            const std::string broken = with_line_breaks(replaced(cell, "\n", {&line_break, 1}));
            if (broken == cell) continue;
            cell = tidied(broken);
            any = true;
        }
    }
    return any;
}

/// A gap in the header, above a full row, is what merged cells over a second header leave.
Remarks second_header(TableLayout& layout) {
    const std::vector<CellRow>& rows = layout.rows;
    if (!may_have_title(layout) || rows.size() < 3 || filled(rows[1]) < std::ssize(rows[1].cells)) return {};
    const std::vector<std::string>& top = rows[0].cells;
    const auto gap = std::find(top.begin() + 1, top.end(), "");
    if (std::all_of(gap, top.end(), is_blank)) return {};
    if (std::ranges::any_of(top, is_range) || std::ranges::any_of(rows[1].cells, is_range)) return {};
    return {
        {rows[1].line, message("this row is taken for an entry, under a header with a gap; "
                               "if it is the header, remove the row above it, and if not, fill the gap")}};
}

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
        TableLayout below = layout.empty_part();
        below.line = rows[starts[part]].line;
        below.lead.clear();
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

LayoutRules title_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("empty header row"), Sure{empty_header_row}},
        {phrase("empty rows and columns"), Sure{drop_empty_rows_and_columns}},
        {phrase("margins of a sheet"), Sure{margins_of_a_sheet}},
        {phrase("code fence"), Sure{code_fence}},
        {phrase("title above a gap"), Doubtful{title_above_a_gap}},
        {phrase("comments above a list"), Sure{comments_above_a_list}},
        {phrase("title rows"), Sure{title_rows}},
        {phrase("rows above a die"), Sure{rows_above_a_die}},
        {phrase("group headings"), Sure{group_headings}},
        {phrase("second header"), Doubtful{second_header}},
        {phrase("line breaks"), Sure{line_breaks}},
    });
    return rules;
}

LayoutRules stack_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("stacked tables"), Sure{stacked_tables}},
    });
    return rules;
}

}  // namespace rpgtool
