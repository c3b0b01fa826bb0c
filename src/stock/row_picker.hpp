#pragma once

#include "stock/theme.hpp"
#include "table/draw.hpp"

// Picks rows from a theme's tables. Each row suits its request, and none repeats until all have been used.

namespace rpgtool {

/// Which table to pick a row from, and what the row must suit.
struct RowRequest {
    TableKind table_kind = TableKind::places;
    int depth = 1;
    std::string_view tag = {};
    std::optional<ChamberSize> size = {};
    std::optional<Threat> avoided = {};  ///< It comes up only when no other is left.
};

/// A row that was drawn. Each cell is expanded when it is read, and the cells share their variables.
class PickedRow {
public:
    PickedRow(const ThemeTable& table, std::size_t row, std::shared_ptr<EntryRoller> entry_roller)
        : table_(table), row_(row), entry_roller_(std::move(entry_roller)) {}

    /// From 1.
    [[nodiscard]] std::size_t number() const { return row_ + 1; }
    [[nodiscard]] const RowTraits& traits() const { return table_.rows[row_]; }
    [[nodiscard]] std::optional<Threat> threat() const {
        return table_.is_plain() ? std::nullopt : std::optional(traits().threat);
    }
    [[nodiscard]] bool has_column(std::string_view name) const {
        return !table_.is_plain() && table_.table.result_column(name).has_value();
    }

    std::string text();
    /// Empty if the table has no such column.
    std::string column(std::string_view name);
    /// Each column that is neither its text nor a keyword, by its folded name.
    KnownValues named_columns();

private:
    std::string cell(std::size_t column);

    const ThemeTable& table_;
    std::size_t row_;
    std::shared_ptr<EntryRoller> entry_roller_;
};

class RowPicker {
public:
    RowPicker(const Theme& theme, Rng& rng) : theme_(theme), rng_(rng) {}

    PickedRow pick(const RowRequest& request);
    /// The row of this number, from 1, which from now on counts as drawn. The table must have it.
    PickedRow take(const RowRequest& request, std::size_t number);
    /// For a row that was picked earlier. The table may have changed since, so a missing row is ignored.
    void mark_used(const RowRequest& request, std::size_t number);

    /// The variables that entries can read as {$name}.
    KnownValues values;

private:
    std::size_t choose_row(const ThemeTable& table, const RowRequest& request);
    std::vector<std::size_t> general_rows_left(const ThemeTable& table, const RowRequest& request);
    std::vector<bool>& drawn_from(const ThemeTable& table);

    const Theme& theme_;
    Rng& rng_;
    std::shared_ptr<EntryRoller> entry_roller_;
    std::map<const ThemeTable*, std::vector<bool>> drawn_;
};

}  // namespace rpgtool
