#pragma once

#include <functional>

#include "notation/roll.hpp"
#include "rng/limits.hpp"
#include "table/table.hpp"

namespace rpgtool {

/// Where a table's die fell.
struct Landing {
    std::int64_t roll = 0;
    std::vector<std::size_t> rows;  ///< One, unless the table draws all rows that overlap.
};

/// Rolls on linked tables for one record, within the record's limits.
class Drawer {
public:
    /// `fields` are the values that a sheet's entries may use.
    explicit Drawer(Rng& rng, std::span<const std::string> fields = {})
        : rng_(rng, "give the table's rows more of its die, or fewer dice and references"), fields_(fields) {}

    [[nodiscard]] Rng& rng() { return rng_; }

    /// Rolls until the die lands on a row that is not `unwanted`.
    Landing land(const TableUse& use, std::optional<std::int64_t> modifier = {},
                 const std::function<bool(std::size_t)>& unwanted = {});
    /// The landing's text in one column, or in all, with references and dice rolled.
    std::string text_of(const TableUse& use, const Landing& landing);
    std::string expand(const Entry& entry);

private:
    void append(const Entry& entry, std::string& text);
    void append(const TableUse& use, const Landing& landing, std::string& text);
    void spend(std::size_t bytes);

    LimitedRng rng_;
    std::span<const std::string> fields_;
    RolledNode roll_;
    int depth_ = 0;
    std::size_t spent_ = 0;
};

/// The rows' text as it was written.
std::string unexpanded(const TableUse& use, const std::vector<std::size_t>& rows);

/// The column that a field's value picks: the one of that name or that starts so, else "other", else none.
std::optional<TableUse> column_for(Table& table, std::string_view value);

enum class Columns { together, each };
enum class Repeats { allowed, never };

struct TableRequest {
    TableUse use;
    std::optional<std::int64_t> modifier;
    Columns columns = Columns::together;
    Repeats repeats = Repeats::allowed;
};

struct TableRoll {
    std::vector<std::int64_t> rolls;  ///< One, or one a column.
    std::vector<std::pair<std::string_view, std::string>> columns;
    std::string text;
};

/// Rolls the records of the `table` command, and remembers their rows if they are not to repeat.
class TableRoller {
public:
    explicit TableRoller(TableRequest request);

    /// How many records there can be without a repeat.
    [[nodiscard]] std::size_t distinct_rows() const;
    TableRoll roll(Rng& rng);
    /// Uses up a record's rows, and rolls nothing within them.
    void skip(Rng& rng);

private:
    std::vector<Landing> land(Drawer& drawer);

    TableRequest request_;
    std::vector<TableUse> uses_;  ///< What each die is rolled for.
    std::vector<std::vector<bool>> spent_;
};

struct RowOdds {
    std::size_t row = 0;
    Ranges ranges;
    std::string text;  ///< Unexpanded.
    Chance chance;
};

std::vector<RowOdds> table_odds(const TableRequest& request, Precision precision);

}  // namespace rpgtool
