#include <utility>

#include "table/layout/layout.hpp"
#include "table/named_die.hpp"
#include "text/unicode.hpp"

// The rules that bring a table into the usual shape: one column of ranges, and an entry a row.

namespace rpgtool {
namespace {

bool from_and_to(TableLayout& layout) {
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

/// Columns for two terrains would each give a number once; here the right one starts afresh.
std::optional<TwoDice> two_dice_at(const TableLayout& layout, std::size_t left) {
    const std::optional<NamedDie> first = find_die(layout.header[left]);
    const std::optional<NamedDie> second = find_die(layout.header[left + 1]);
    if (!first || !second || !is_range(layout.rows[0].cells[left])) return std::nullopt;
    const CellNumbers right = layout.numbers_in(left + 1);
    const auto starts_afresh = [&](Range range) { return range.low == right.ranges.front().low; };
    if (!layout.numbers_in(left).mostly_ranges() || !right.mostly_ranges() ||
        std::ranges::count_if(right.ranges, starts_afresh) < 2)
        return std::nullopt;
    // Unless it chooses among rows, the right one is a result, such as how many appear.
    const auto shares_its_left = [&](const CellRow& a, const CellRow& b) {
        return is_blank(b.cells[left]) || a.cells[left] == b.cells[left];
    };
    if (std::ranges::adjacent_find(layout.rows, shares_its_left) == layout.rows.end()) return std::nullopt;
    return TwoDice::of(first->die, second->die);
}

/// The left is rolled first, and a blank cell in it repeats the one above.
bool two_columns_of_dice(TableLayout& layout) {
    if (layout.width() < 3 || layout.rows.empty() || layout.rows.size() > TwoDice::most_rows) return false;
    for (std::size_t left = 0; left + 1 < layout.width(); ++left) {
        const std::optional<TwoDice> dice = two_dice_at(layout, left);
        if (!dice) continue;
        const auto right = static_cast<std::ptrdiff_t>(left) + 1;
        std::string above;
        for (CellRow& row : layout.rows) {
            if (!is_blank(row.cells[left])) above = row.cells[left];
            const std::string& second = row.cells[left + 1];
            row.cells[left] = dice->numbers(above, is_blank(second) ? "1+" : second);
            row.cells.erase(row.cells.begin() + right);
        }
        layout.header.erase(layout.header.begin() + right);
        layout.header[left] = "roll";
        layout.die = dice->notation();
        layout.numbering = Numbering::ranges;
        layout.number_columns = {left};
        return true;
    }
    return false;
}

/// `before` are the numbers of the part to its left.
bool starts_a_part(const TableLayout& layout, std::size_t column, const CellNumbers& before) {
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
TableLayout part_of(const TableLayout& whole, std::size_t first, std::size_t last) {
    const auto cut = [&](const std::vector<std::string>& cells) {
        const std::span own = std::span(cells).subspan(first, last - first);
        return std::vector(own.begin(), own.end());
    };
    TableLayout part{RawTable{.form = whole.form,
                              .title = whole.title,
                              .line = whole.line,
                              .problems = whole.problems,
                              .lead = whole.lead},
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
std::vector<TableLayout> parts_of(const TableLayout& layout) {
    constexpr std::size_t narrowest = 2;
    if (layout.width() < 2 * narrowest || layout.numbering != Numbering::none) return {};
    CellNumbers before = layout.numbers_in(0);
    std::vector<TableLayout> parts;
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
bool folded_parts(TableLayout& layout) {
    const std::vector<TableLayout> parts = parts_of(layout);
    if (parts.empty()) return false;
    const auto first_number = [](const TableLayout& part) {
        return parse_ranges(part.rows.at(0).cells[0]).value_or(Ranges(1)).front().low;
    };
    const auto stands_apart = [&](const TableLayout& part) {
        return part.width() != parts[0].width() || first_number(part) == first_number(parts[0]);
    };
    if (std::any_of(parts.begin() + 1, parts.end(), stands_apart)) return false;

    layout.header = parts[0].header;
    layout.rows.clear();
    for (const TableLayout& part : parts)
        layout.rows.insert(layout.rows.end(), part.rows.begin(), part.rows.end());
    return true;
}

bool tables_side_by_side(TableLayout& layout) {
    std::vector<TableLayout> parts = parts_of(layout);
    if (parts.empty()) return false;
    for (TableLayout& part : parts) part.subject = part.header[1];
    parts.front().ids = layout.ids;
    layout = std::move(parts.front());
    parts.erase(parts.begin());
    layout.split_off = std::move(parts);
    return true;
}

}  // namespace

LayoutRules shape_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("from and to"), Sure{from_and_to}},
        {phrase("two columns of dice"), Sure{two_columns_of_dice}},
        {phrase("folded parts"), Sure{folded_parts}},
        {phrase("tables side by side"), Sure{tables_side_by_side}},
    });
    return rules;
}

}  // namespace rpgtool
