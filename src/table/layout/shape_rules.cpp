#include <utility>

#include "table/layout/layout.hpp"
#include "table/named_die.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

// The rules that find the header, and bring a table into the usual shape: an entry a row.

namespace rpgtool {
namespace {

/// The numbers of a d66 whose first die is in `down` and whose second is in `across`.
std::string d66_numbers(std::string_view down, std::string_view across) {
    std::vector<std::string> numbers;
    for (const Range first : parse_ranges(down).value_or(Ranges{})) {
        for (std::int64_t tens = first.low * 10; tens <= first.high * 10; tens += 10) {
            for (const Range second : parse_ranges(across).value_or(Ranges{})) {
                numbers.push_back(range_text({tens + second.low, tens + second.high}));
            }
        }
    }
    return joined(numbers);
}

/// Two d6, the row first, are a d66.
bool six_by_six(Layout& layout) {
    if (!layout.awaits_header) return false;
    const CellNumbers top = numbers_across(layout.rows[0], 1);
    if (top.filled < 2 || !top.covers({1, 6}) || !numbers_down(layout.rows, 0, 1).covers({1, 6}))
        return false;

    const std::vector<CellRow> grid = std::exchange(layout.rows, {});
    for (const CellRow& row : std::span(grid).subspan(1)) {
        for (std::size_t column = 1; column < row.cells.size(); ++column) {
            layout.rows.push_back(
                {row.line, {d66_numbers(row.cells[0], grid[0].cells[column]), row.cells[column]}});
        }
    }
    layout.header = {"d66", ""};
    layout.awaits_header = false;
    return true;
}

bool runs_sideways(const std::vector<CellRow>& rows) {
    const bool corner_is_range = is_range(rows[0].cells[0]);
    const CellNumbers top = numbers_across(rows[0], corner_is_range ? 0 : 1);
    if (rows.size() < 2 || top.filled < 2 || !top.all_ranges() || !top.rises()) return false;
    if (!numbers_down(rows, 0, 1).mostly_ranges()) return true;
    // The entries are numbers too, so the top must be a whole die, and the side not one.
    return corner_is_range && top.filled > 2 && top.shares_out_a_die() &&
           (rows.size() == 2 || !numbers_down(rows, 0).rises());
}

bool sideways(Layout& layout) {
    if (!layout.awaits_header || !runs_sideways(layout.rows)) return false;
    std::vector<CellRow> turned(layout.width(), {layout.rows[0].line, {}});
    for (CellRow& row : layout.rows) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) turned[i].cells.push_back(std::move(row.cells[i]));
    }
    layout.header.assign(layout.rows.size(), "");
    layout.rows = std::move(turned);
    layout.form = Form::headed_table;
    return true;
}

Remarks ranges_both_ways(Layout& layout) {
    if (!layout.awaits_header || is_range(layout.rows[0].cells[0])) return {};
    const CellNumbers top = numbers_across(layout.rows[0], 1);
    if (top.filled < 2 || !top.all_ranges() || !top.rises() ||
        !numbers_down(layout.rows, 0, 1).mostly_ranges())
        return {};
    return {{layout.rows[0].line,
             "there are ranges both across and down, but not 1 to 6 each way; "
             "write the table with one column of ranges, or head its columns with words"}};
}

/// The first row is the header unless it starts with a range or, in a spreadsheet, holds one anywhere.
bool header_row(Layout& layout) {
    if (!std::exchange(layout.awaits_header, false)) return false;
    const std::string& corner = layout.rows[0].cells[0];
    const bool is_entry = layout.form == Form::spreadsheet
                              ? numbers_across(layout.rows[0]).numeric > 0 && !heads_rolls(corner)
                              : is_range(corner) || looks_like_date(corner);
    if (is_entry) return false;
    layout.header = std::move(layout.rows[0].cells);
    layout.rows.erase(layout.rows.begin());
    return true;
}

/// As on a new page.
bool repeated_header(Layout& layout) {
    if (layout.width() < 2) return false;
    return std::erase_if(layout.rows, [&](const CellRow& row) { return row.cells == layout.header; }) > 0;
}

bool from_and_to(Layout& layout) {
    constexpr std::array<std::string_view, 6> pairs{"from to",   "min max", "low high",
                                                    "start end", "de até",  "de a"};
    const auto is_pair = [&](const std::string& a, const std::string& b) {
        return std::ranges::count(pairs, folded(a + " " + b)) > 0;
    };
    const auto from = std::ranges::adjacent_find(layout.header, is_pair);
    if (layout.width() < 3 || from == layout.header.end()) return false;
    const auto column = from - layout.header.begin();
    const CellNumbers starts = layout.numbers_in(static_cast<std::size_t>(column));
    if (!starts.all_ranges() || !starts.rises() || (column > 0 && layout.numbers_in(0).mostly_ranges()))
        return false;

    *from = "roll";
    layout.header.erase(from + 1);
    for (CellRow& row : layout.rows) {
        const auto low = row.cells.begin() + column;
        if (!low[1].empty()) low[0] += "-" + low[1];
        row.cells.erase(low + 1);
    }
    return true;
}

/// `before` are the numbers of the part to its left.
bool starts_a_part(const Layout& layout, std::size_t column, const CellNumbers& before) {
    const CellNumbers own = layout.numbers_in(column);
    if (!own.mostly_ranges() || own.ranges.empty() || before.ranges.empty()) return false;
    const std::string& heading = layout.header[column];
    if (!heading.empty() && (heading == layout.header[0] || (heads_rolls(heading) && find_die(heading))))
        return true;
    if (!own.rises() || layout.header[column + 1] != layout.header[1]) return false;
    const bool runs_on = own.ranges.front().low == before.ranges.back().high + 1;
    return runs_on || (heading.empty() && (own.shares_out_a_die() || own.has_span));
}

/// The columns from `first` up to but not including `last`, as a table.
Layout part_of(const Layout& whole, std::size_t first, std::size_t last) {
    const auto cut = [&](const std::vector<std::string>& cells) {
        const std::span own = std::span(cells).subspan(first, last - first);
        return std::vector(own.begin(), own.end());
    };
    Layout part{{.form = whole.form, .title = whole.title, .line = whole.line, .problems = whole.problems},
                whole.options};
    part.header = cut(whole.header);
    part.refused = whole.refused;
    part.rules = whole.rules;
    for (const CellRow& row : whole.rows) {
        CellRow cells{row.line, cut(row.cells)};
        if (!std::ranges::all_of(cells.cells, is_blank)) part.rows.push_back(std::move(cells));
    }
    return part;
}

/// Those that stand side by side, each with its ranges on its left. None if there is only one.
std::vector<Layout> parts_of(const Layout& layout) {
    constexpr std::size_t narrowest = 2;
    if (layout.width() < 2 * narrowest) return {};
    CellNumbers before = layout.numbers_in(0);
    std::vector<Layout> parts;
    std::size_t start = 0;
    for (std::size_t column = narrowest; before.mostly_ranges() && column + 1 < layout.width(); ++column) {
        if (column < start + narrowest || !starts_a_part(layout, column, before)) continue;
        parts.push_back(part_of(layout, start, column));
        start = column;
        before = layout.numbers_in(column);
    }
    if (!parts.empty()) parts.push_back(part_of(layout, start, layout.width()));
    return parts;
}

/// Parts of one width whose numbers start differently are one table.
bool folded_parts(Layout& layout) {
    const std::vector<Layout> parts = parts_of(layout);
    if (parts.empty()) return false;
    const auto first_number = [](const Layout& part) {
        return parse_ranges(part.rows.at(0).cells[0]).value_or(Ranges(1)).front().low;
    };
    const auto stands_apart = [&](const Layout& part) {
        return part.width() != parts[0].width() || first_number(part) == first_number(parts[0]);
    };
    if (std::any_of(parts.begin() + 1, parts.end(), stands_apart)) return false;

    layout.header = parts[0].header;
    layout.rows.clear();
    for (const Layout& part : parts)
        layout.rows.insert(layout.rows.end(), part.rows.begin(), part.rows.end());
    return true;
}

bool tables_side_by_side(Layout& layout) {
    std::vector<Layout> parts = parts_of(layout);
    if (parts.empty()) return false;
    for (Layout& part : parts) part.subject = part.header[1];
    layout = std::move(parts.front());
    parts.erase(parts.begin());
    layout.split_off = std::move(parts);
    return true;
}

}  // namespace

LayoutRules shape_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {"six by six", Sure{six_by_six}, "t.csv", ",1-3,4-6\n1,a,b\n2-6,c,",
         "11-13 a; 14-16 b; 21-23, 31-33, 41-43, 51-53, 61-63 c; 24-26, 34-36, 44-46, 54-56, 64-66 "},
        {"sideways", Sure{sideways}, "t.csv", "d4,1-2,3-4\nSky,Rain,Sun", "1-2 Rain; 3-4 Sun"},
        {"ranges both ways", Refusal{ranges_both_ways}, "t.md", "||1-4|5-8|\n|-|-|-|\n|1-4|a|b|\n|5-8|c|d|"},
        {"header row", Sure{header_row}, "t.csv", "Sky\nRain\nSun", "1 Rain; 2 Sun"},
        {"repeated header", Sure{repeated_header}, "t.csv", "d2,Sky\n1,Rain\nd2,Sky\n2,Sun", "1 Rain; 2 Sun"},
        {"from and to", Sure{from_and_to}, "t.csv", "From,To,Sky\n1,2,Rain\n3,4,Sun", "1-2 Rain; 3-4 Sun"},
        {"folded parts", Sure{folded_parts}, "t.csv", "d4,Sky,d4,Sky\n1-2,Rain,3-4,Sun", "1-2 Rain; 3-4 Sun"},
        {"tables side by side", Sure{tables_side_by_side}, "t.csv",
         "d2,Loot,d2,Sky\n1,Axe,1,Rain\n2,Net,2,Sun", "1 Rain; 2 Sun"},
    });
    return rules;
}

}  // namespace rpgtool
