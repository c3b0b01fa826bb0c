#include "stock/row_picker.hpp"

namespace rpgtool {
namespace {

bool fits(const RowTraits& row, std::optional<ChamberSize> size) {
    return row.can_come_up && (!size || row.sizes.empty() || std::ranges::count(row.sizes, *size) > 0);
}

bool is_general_fit(const RowTraits& row, const RowRequest& request) {
    return row.with.empty() && fits(row, request.size);
}

template <class Test>
std::vector<std::size_t> rows_where(const ThemeTable& table, Test test) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (test(row)) rows.push_back(row);
    }
    return rows;
}

/// For an explanation.
auto as_written(const ThemeTable& table, std::size_t row) {
    return [&table, row](Language) { return unexpanded(table.text_use(), {row}); };
}

}  // namespace

std::string PickedRow::cell(std::size_t column) {
    return on_one_line(entry_roller_->text_of({&table_.table, column}, {0, {row_}}));
}

std::string PickedRow::text() {
    if (table_.is_plain()) return on_one_line(entry_roller_->text_of(table_.text_use(), {0, {row_}}));
    std::vector<std::string> cells;
    for (const std::size_t column : table_.text_columns) {
        if (std::string rolled = cell(column); !rolled.empty()) cells.push_back(std::move(rolled));
    }
    return joined(cells);
}

std::string PickedRow::column(std::string_view name) {
    return has_column(name) ? cell(*table_.table.result_column(name)) : "";
}

KnownValues PickedRow::named_columns() {
    KnownValues columns;
    for (const std::size_t column : table_.named_columns)
        columns[folded(table_.table.columns[column])] = cell(column);
    return columns;
}

std::vector<bool>& RowPicker::drawn_from(const ThemeTable& table) {
    return drawn_.try_emplace(&table, table.rows.size()).first->second;
}

PickedRow RowPicker::pick(const RowRequest& request) {
    return take(request, choose_row(theme_.theme_table(request.table_kind, request.depth), request) + 1);
}

PickedRow RowPicker::take(const RowRequest& request, std::size_t number) {
    mark_used(request, number);
    // In the plain theme, a chamber's rows share their variables.
    if (!entry_roller_ || !theme_.is_plain())
        entry_roller_ = std::make_shared<EntryRoller>(
            rng_, EntryScope{theme_.language(), {}, theme_.is_plain() ? nullptr : &values});
    return {theme_.theme_table(request.table_kind, request.depth), number - 1, entry_roller_};
}

void RowPicker::mark_used(const RowRequest& request, std::size_t number) {
    std::vector<bool>& drawn = drawn_from(theme_.theme_table(request.table_kind, request.depth));
    if (number >= 1 && number <= drawn.size()) drawn[number - 1] = true;
}

std::size_t RowPicker::choose_row(const ThemeTable& table, const RowRequest& request) {
    const std::vector<bool>& drawn = drawn_from(table);
    const std::string& name = table.table.name;
    if (!request.tag.empty()) {
        const std::vector<std::size_t> tagged = rows_where(table, [&](std::size_t row) {
            return !drawn[row] && table.rows[row].with == request.tag && fits(table.rows[row], request.size);
        });
        if (!tagged.empty()) {
            const int face =
                rng_.roll(static_cast<int>(tagged.size()), say("{}, of those for '{}'", name, request.tag));
            const std::size_t row = tagged[static_cast<std::size_t>(face - 1)];
            rng_.note(say("{}, for '{}': {}", name, request.tag, as_written(table, row)));
            return row;
        }
    }

    const TableUse use = table.text_use();
    const std::size_t rolled = EntryRoller(rng_).roll_row(use, die_of(use)).rows.front();
    const RowTraits& traits = table.rows[rolled];
    if (!drawn[rolled] && is_general_fit(traits, request) && traits.threat != request.avoided) return rolled;

    // Rolling again could take real dice a long time.
    const std::vector<std::size_t> left = general_rows_left(table, request);
    const std::size_t row = left[rolled % left.size()];
    if (row != rolled) {
        rng_.note(say("taken or unsuited, so count {} along the {} rows left: {}", rolled + 1, left.size(),
                      as_written(table, row)));
    }
    return row;
}

/// Never empty. To find a row it relaxes the threat, then the rule against repeats, and last the size.
std::vector<std::size_t> RowPicker::general_rows_left(const ThemeTable& table, const RowRequest& request) {
    std::vector<bool>& drawn = drawn_from(table);
    std::vector<std::size_t> suited =
        rows_where(table, [&](std::size_t row) { return is_general_fit(table.rows[row], request); });
    if (suited.empty()) return general_rows_left(table, {.avoided = request.avoided});

    if (std::ranges::all_of(suited, [&](std::size_t row) { return drawn[row]; })) {
        for (const std::size_t row : suited) drawn[row] = false;
    }
    std::erase_if(suited, [&](std::size_t row) { return drawn[row]; });
    const auto is_avoided = [&](std::size_t row) { return table.rows[row].threat == request.avoided; };
    if (!std::ranges::all_of(suited, is_avoided)) std::erase_if(suited, is_avoided);
    return suited;
}

}  // namespace rpgtool
