#pragma once

#include <functional>

#include "messages/names.hpp"
#include "table/die.hpp"
#include "table/entry/entry.hpp"
#include "table/layout/layout.hpp"

namespace rpgtool {

struct TableFile;

struct Row {
    int line = 0;
    std::vector<Entry> cells;
};

struct Table {
    /// Does not throw for a faulty table: its errors and warnings go to `problems`.
    explicit Table(TableLayout layout);

    std::string name;
    int line = 0;
    Numbering numbering = Numbering::none;
    bool names_die = false;
    /// One column of a spreadsheet, whose first row was taken for its header.
    bool is_a_headed_list = false;
    std::vector<std::string> columns;
    /// Columns that are filled down to some row, and blank below it.
    std::vector<std::size_t> short_columns;
    std::vector<Row> rows;
    std::vector<TableDie> dice;  ///< None if there is an error in its numbers.
    std::vector<Problem> problems;
    std::vector<Phrase> layout_rules;

    std::string other_name;  ///< One that tells it from the other tables of its heading.
    std::vector<std::string> ids;
    bool rolls_each_column = false;
    std::vector<std::size_t> open_in_column;  ///< If so, how many rows of each can come up and are not blank.
    Dialect dialect = Dialect::ours;
    std::map<std::size_t, Link> links;   ///< By row.
    Ranges drawn;                        ///< Numbers whose rows are used up.
    Repeats repeats = Repeats::allowed;  ///< Within a batch.
    EntryReader read_entry;

    TableFile* file = nullptr;
    bool resolved = false;

    /// "marsh.md:12", for a message about that line of its file.
    [[nodiscard]] Place place(int at_line) const;
    [[nodiscard]] std::string listed_name() const {
        return other_name.empty() ? name : name + " (" + other_name + ")";
    }

    /// Picks the column of results, or of ranges, that has this name.
    [[nodiscard]] std::optional<TableUse> column_named(std::string_view column);
    [[nodiscard]] std::vector<std::string> column_names() const;
    [[nodiscard]] std::optional<std::size_t> result_column(std::string_view column) const {
        return result_index_.find(column);
    }

private:
    void add_dice(const TableLayout& layout);
    void add_die(std::string heading, const std::optional<std::string>& named, std::vector<RowRange> ranges,
                 Overlap overlap);
    void take_entries(TableLayout& layout);
    void measure_columns();

    NameIndex<std::size_t> result_index_;
    NameIndex<std::size_t> die_index_;
};

inline const TableDie& die_of(const TableUse& use) {
    return use.table->dice[use.die];
}

/// The row's cell in the use's column, or all its cells if the use has no column.
std::span<const Entry> cells_of(const TableUse& use, std::size_t row);
/// A test for rows that are blank in the use's column. Columns may be of different lengths.
std::function<bool(std::size_t)> blank_in(const TableUse& use);
/// For each row, whether a roll can end on it: the die reaches it, and it is not blank.
std::vector<bool> open_rows(const TableUse& use, const TableDie& die);

/// The first row that has just this text in the use's column, in any letter case.
std::optional<std::size_t> row_with_text(const TableUse& use, std::string_view text);

/// The rows' text as it was written.
std::string unexpanded(const TableUse& use, const std::vector<std::size_t>& rows);

}  // namespace rpgtool
