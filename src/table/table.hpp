#pragma once

#include "table/die.hpp"
#include "table/entry/entry.hpp"
#include "table/layout/layout.hpp"
#include "text/name_index.hpp"

namespace rpgtool {

struct TableFile;

struct Row {
    int line = 0;
    std::vector<Entry> cells;
};

struct Table {
    /// From what the rules made of its cells. Trouble goes to `problems`.
    explicit Table(Layout layout);

    std::string name;
    int line = 0;
    Numbering numbering = Numbering::none;
    bool names_die = false;
    std::vector<std::string> columns;
    std::vector<Row> rows;
    std::vector<TableDie> dice;  ///< None if there is an error in its numbers.
    std::vector<Problem> problems;
    std::vector<std::string_view> layout_rules;

    TableFile* file = nullptr;
    bool resolved = false;

    /// Picks the column of results, or of ranges, that has this name.
    [[nodiscard]] std::optional<TableUse> column_named(std::string_view column);
    [[nodiscard]] std::vector<std::string> column_names() const;

private:
    void add_dice(const Layout& layout);
    void add_die(std::string heading, const std::optional<std::string>& named, std::vector<RowRange> ranges,
                 Overlap overlap);
    void take_entries(Layout& layout);

    NameIndex<std::size_t> column_index_;  ///< Of its dice, if it has several, or else of its columns.
};

/// The rows' text as it was written.
std::string unexpanded(const TableUse& use, const std::vector<std::size_t>& rows);

}  // namespace rpgtool
