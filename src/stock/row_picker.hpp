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
        const std::optional<std::size_t> column =
            table_.is_plain() ? std::nullopt : table_.table.result_column(name);
        return column && std::ranges::count(table_.named_columns, *column) > 0;
    }

    std::string text();
    /// Who is there, by its columns Foes, Seen and Threat. `text` is what the row has said of them.
    Encounter encounter(std::string_view text, std::string_view villain);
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

/// The numbers of rows, from 1, by the name of their table.
using RowsByTable = std::map<std::string, std::vector<std::size_t>, std::less<>>;

class RowPicker {
public:
    RowPicker(const Theme& theme, Rng& rng) : theme_(theme), rng_(rng) {}

    PickedRow pick(const RowRequest& request);
    /// The text of a row, which may come up again at once.
    std::string pick_and_put_back(const RowRequest& request);
    /// The row of this number, from 1, which from now on counts as drawn. The table must have it.
    PickedRow take(const RowRequest& request, std::size_t number);
    /// For a row that was picked earlier. The table may have changed since, so a missing row is ignored.
    void mark_used(const RowRequest& request, std::size_t number);

    /// All that count as drawn, in this adventure or before it.
    [[nodiscard]] RowsByTable used_rows() const;
    /// Empty without a plot.
    [[nodiscard]] std::string_view villain() const;

    /// The variables that entries can read as {$name}.
    KnownValues values;
    /// Rows for it come before those for any shape. Until it is set, a plot of any shape can come up.
    std::optional<StoryShape> shape;
    /// Those of earlier adventures, which come up only when their table has run out. Set it before any pick.
    RowsByTable earlier_rows;
    /// The plot's. Should that come up a second time, so can the rows that are made for it.
    std::string plot_tag;

private:
    enum class Use : std::uint8_t { none, earlier, now };
    using Rows = std::vector<std::size_t>;

    std::size_t choose_row(const ThemeTable& table, const RowRequest& request);
    Rows rows_for_tag(const ThemeTable& table, const RowRequest& request);
    Rows rows_for_shape(const ThemeTable& table, const RowRequest& request);
    Rows general_rows_left(const ThemeTable& table, const RowRequest& request);
    Rows left_of(Rows rows, const ThemeTable& table);
    std::size_t roll_among(const Rows& rows, const ThemeTable& table, std::string_view made_for);
    std::vector<Use>& uses_of(const ThemeTable& table);

    const Theme& theme_;
    Rng& rng_;
    std::shared_ptr<EntryRoller> entry_roller_;
    std::map<const ThemeTable*, std::vector<Use>> uses_;
};

}  // namespace rpgtool
