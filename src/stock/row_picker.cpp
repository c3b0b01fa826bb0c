#include "stock/row_picker.hpp"

namespace rpgtool {
namespace {

bool fits(const RowTraits& row, std::optional<ChamberSize> size) {
    return row.can_come_up && (!size || row.sizes.empty() || std::ranges::count(row.sizes, *size) > 0);
}

bool is_general_fit(const RowTraits& row, const RowRequest& request) {
    return row.with.empty() && (!row.shape || request.table_kind == TableKind::plots) &&
           fits(row, request.size);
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

Encounter PickedRow::encounter(std::string_view text, std::string_view villain) {
    const Row& row = table_.table.rows[row_];
    const std::size_t told_in = has_column("Scene") ? table_.table.result_column("Scene").value_or(0)
                                : table_.text_columns.empty() ? 0
                                                              : table_.text_columns.front();
    const std::string foes = column("Foes");
    Encounter encounter{{}, column("Seen"), threat()};
    try {
        encounter.foes = foes_in(foes, {row.cells[told_in].text, text, villain});
    } catch (const Error& error) {
        fail("{}: {}", table_.table.place(row.line), error.message());
    }
    const bool has_a_count =
        std::ranges::any_of(encounter.foes, [](const Foe& foe) { return foe.count_at.has_value(); });
    if (!has_a_count) encounter.seen = with_number_from(text, villain, encounter.seen);
    return encounter;
}

std::vector<RowPicker::Use>& RowPicker::uses_of(const ThemeTable& table) {
    const auto [place, is_new] = uses_.try_emplace(&table, table.rows.size());
    std::vector<Use>& uses = place->second;
    if (const auto earlier = earlier_rows.find(table.table.name); is_new && earlier != earlier_rows.end()) {
        for (const std::size_t number : earlier->second) {
            if (number >= 1 && number <= uses.size()) uses[number - 1] = Use::earlier;
        }
    }
    return uses;
}

RowsByTable RowPicker::used_rows() const {
    RowsByTable used = earlier_rows;
    for (const auto& [table, uses] : uses_) {
        Rows& numbers = used[table->table.name] = {};
        for (std::size_t row = 0; row < uses.size(); ++row) {
            if (uses[row] != Use::none) numbers.push_back(row + 1);
        }
    }
    return used;
}

std::string_view RowPicker::villain() const {
    const auto found = values.find(given::villain);
    return found != values.end() ? std::string_view(found->second) : "";
}

std::string RowPicker::pick_and_put_back(const RowRequest& request) {
    PickedRow row = pick(request);
    uses_of(theme_.theme_table(request.table_kind, request.depth))[row.number() - 1] = Use::none;
    return row.text();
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
    std::vector<Use>& uses = uses_of(theme_.theme_table(request.table_kind, request.depth));
    if (number >= 1 && number <= uses.size()) uses[number - 1] = Use::now;
}

RowPicker::Rows RowPicker::rows_for_tag(const ThemeTable& table, const RowRequest& request) {
    if (request.tag.empty()) return {};
    const std::vector<Use>& uses = uses_of(table);
    return rows_where(table, [&](std::size_t row) {
        const RowTraits& traits = table.rows[row];
        const bool is_left = uses[row] == Use::none || (uses[row] == Use::earlier && request.tag == plot_tag);
        return is_left && traits.with == request.tag && (!traits.shape || traits.shape == shape) &&
               fits(traits, request.size);
    });
}

RowPicker::Rows RowPicker::rows_for_shape(const ThemeTable& table, const RowRequest& request) {
    if (!shape) return {};
    Rows rows = rows_where(table, [&](std::size_t row) {
        return table.rows[row].shape == shape && table.rows[row].with.empty() &&
               fits(table.rows[row], request.size);
    });
    // The other rows take the villain for a person, and the other plots have another shape.
    if (shape == StoryShape::lair || request.table_kind == TableKind::plots) return left_of(rows, table);
    const std::vector<Use>& uses = uses_of(table);
    std::erase_if(rows, [&](std::size_t row) { return uses[row] != Use::none; });
    return rows;
}

/// When none is left, those of earlier adventures come back first.
RowPicker::Rows RowPicker::left_of(Rows rows, const ThemeTable& table) {
    std::vector<Use>& uses = uses_of(table);
    Use least = Use::now;
    for (const std::size_t row : rows) least = std::min(least, uses[row]);
    std::erase_if(rows, [&](std::size_t row) { return uses[row] != least; });
    for (const std::size_t row : rows) uses[row] = Use::none;
    return rows;
}

std::size_t RowPicker::roll_among(const Rows& rows, const ThemeTable& table, std::string_view made_for) {
    const std::string& name = table.table.name;
    const int face = rng_.roll(static_cast<int>(rows.size()), say("{}, of those for '{}'", name, made_for));
    const std::size_t row = rows[static_cast<std::size_t>(face - 1)];
    rng_.note(say("{}, for '{}': {}", name, made_for, as_written(table, row)));
    return row;
}

std::size_t RowPicker::choose_row(const ThemeTable& table, const RowRequest& request) {
    if (const Rows rows = rows_for_tag(table, request); !rows.empty())
        return roll_among(rows, table, request.tag);
    if (const Rows rows = rows_for_shape(table, request); shape && !rows.empty())
        return roll_among(rows, table, name_of(*shape));

    const TableUse use = table.text_use();
    const std::size_t rolled = EntryRoller(rng_).roll_row(use, die_of(use)).rows.front();
    const RowTraits& traits = table.rows[rolled];
    if (uses_of(table)[rolled] == Use::none && is_general_fit(traits, request) &&
        traits.threat != request.avoided)
        return rolled;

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
RowPicker::Rows RowPicker::general_rows_left(const ThemeTable& table, const RowRequest& request) {
    std::vector<std::size_t> suited =
        rows_where(table, [&](std::size_t row) { return is_general_fit(table.rows[row], request); });
    if (suited.empty())
        return general_rows_left(table, {.table_kind = request.table_kind, .avoided = request.avoided});

    suited = left_of(suited, table);
    const auto is_avoided = [&](std::size_t row) { return table.rows[row].threat == request.avoided; };
    if (!std::ranges::all_of(suited, is_avoided)) std::erase_if(suited, is_avoided);
    return suited;
}

}  // namespace rpgtool
