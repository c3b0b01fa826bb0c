#include <utility>

#include "messages/names.hpp"
#include "table/layout/layout.hpp"
#include "table/named_die.hpp"
#include "text/strings.hpp"

// The rules for tables whose ranges run across.

namespace rpgtool {
namespace {

bool has_ranges_both_ways(const TableLayout& layout) {
    if (!layout.awaits_header || is_range(layout.rows[0].cells[0])) return false;
    const CellNumbers top = numbers_across(layout.rows[0], 1);
    return top.filled >= 2 && top.all_ranges() && top.rises() &&
           numbers_down(layout.rows, 0, 1).mostly_ranges();
}

/// The row is rolled first.
bool unfold_grid(TableLayout& layout, const std::string& down, const std::string& across) {
    const std::optional<TwoDice> dice = TwoDice::of(down, across);
    if (!dice || layout.rows.size() * layout.width() > 2 * TwoDice::most_rows) return false;
    const std::vector<CellRow> grid = std::exchange(layout.rows, {});
    for (const CellRow& row : std::span(grid).subspan(1)) {
        for (std::size_t column = 1; column < row.cells.size(); ++column)
            layout.rows.push_back(
                {row.line, {dice->numbers(row.cells[0], grid[0].cells[column]), row.cells[column]}});
    }
    layout.die = dice->notation();
    layout.header = {"roll", ""};
    layout.awaits_header = false;
    return true;
}

bool six_by_six(TableLayout& layout) {
    if (!layout.awaits_header) return false;
    const CellNumbers top = numbers_across(layout.rows[0], 1);
    return top.filled >= 2 && top.covers({1, 6}) && numbers_down(layout.rows, 0, 1).covers({1, 6}) &&
           unfold_grid(layout, "d6", "d6");
}

/// The corner names the die for the rows, and may name a second. Columns that would make an unusual die, such
/// as a d5, are read as the first die with some numbers missing.
bool grid_of_ranges(TableLayout& layout) {
    constexpr auto usual_dice = spelled("d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6");
    if (!has_ranges_both_ways(layout)) return false;
    const std::optional<NamedDie> named = find_die(layout.rows[0].cells[0]);
    const std::optional<NamedDie> second = named ? find_die(named->rest) : std::nullopt;
    // With "Level" in the corner, one way is looked up, and not rolled.
    const std::string words = second ? second->rest : named ? named->rest : layout.rows[0].cells[0];
    if (std::ranges::any_of(words, is_letter) && !heads_rolls(words)) return false;

    const std::optional<std::string> own_down = die_for(numbers_down(layout.rows, 0, 1).ranges);
    const std::optional<std::string> down = named && named->die != "d66" ? named->die : own_down;
    std::optional<std::string> across = die_for(numbers_across(layout.rows[0], 1).ranges);
    if (second) across = second->die;
    if (!second && across && std::ranges::count(usual_dice, *across) == 0 && named) across = down;
    return down && across && unfold_grid(layout, *down, *across);
}

Remarks grid_of_no_dice(TableLayout& layout) {
    if (!has_ranges_both_ways(layout)) return {};
    return {{layout.rows[0].line,
             message("there are ranges both across and down, which fit no two dice; "
                     "name those in the corner, as in 'd6, d8', or head the columns with words")}};
}

bool turn(TableLayout& layout) {
    std::vector<CellRow> turned(layout.width(), {layout.rows[0].line, {}});
    for (CellRow& row : layout.rows) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) turned[i].cells.push_back(std::move(row.cells[i]));
    }
    layout.header.assign(layout.rows.size(), "");
    layout.rows = std::move(turned);
    layout.form = Form::headed_table;
    layout.header_was_empty = false;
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

bool sideways(TableLayout& layout) {
    return layout.awaits_header && runs_sideways(layout.rows) && turn(layout);
}

/// Each row shares out one and the same die among the results in the header, and becomes a column of ranges.
bool results_across_the_top(TableLayout& layout) {
    std::vector<CellRow>& rows = layout.rows;
    if (!layout.awaits_header || layout.width() < 3 || rows.size() < 2 ||
        numbers_across(rows[0]).numeric > 0 || numbers_down(rows, 0, 1).shares_out_a_die())
        return false;
    const std::optional<std::string> die = die_for(numbers_across(rows[1], 1).ranges);
    const auto shares_out_a_die = [&](const CellRow& row) {
        const CellNumbers numbers = numbers_across(row, 1);
        return numbers.all_ranges() && numbers.has_span && numbers.rises() && numbers.shares_out_a_die() &&
               die_for(numbers.ranges) == die;
    };
    const auto is_split = [](const CellRow& row) { return numbers_across(row, 1).filled > 1; };
    if (!std::all_of(rows.begin() + 1, rows.end(), shares_out_a_die) ||
        std::none_of(rows.begin() + 1, rows.end(), is_split))
        return false;
    // Terrains that head columns of ranges may fit as well, and are the more usual.
    bool columns_fit = true;
    for (std::size_t column = 1; column < layout.width(); ++column) {
        const CellNumbers numbers = numbers_down(rows, column, 1);
        columns_fit = columns_fit && numbers.shares_out_a_die() && numbers.ranges.front().low <= 1;
    }
    if (columns_fit) return false;
    rows[0].cells[0] = "Result";
    return turn(layout);
}

}  // namespace

LayoutRules grid_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("six by six"), Sure{six_by_six}},
        {phrase("sideways"), Sure{sideways}},
        {phrase("grid of ranges"), Sure{grid_of_ranges}},
        {phrase("grid of no dice"), Refusal{grid_of_no_dice}},
        {phrase("results across the top"), Sure{results_across_the_top}},
    });
    return rules;
}

}  // namespace rpgtool
