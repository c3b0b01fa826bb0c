#pragma once

#include <functional>

#include "notation/roll.hpp"
#include "rng/limits.hpp"
#include "table/table.hpp"

// Rolls on tables that have been resolved and checked.

namespace rpgtool {

/// What entries may use besides tables and dice.
struct Scope {
    std::span<const std::string> fields;  ///< Of the sheet that is being rolled.
};

/// Where a table's die fell.
struct Landing {
    std::int64_t roll = 0;
    std::vector<std::size_t> rows;  ///< One, unless the table draws all rows that overlap.
};

/// Rows that were drawn, and their text, with its references and dice rolled.
struct Drawn {
    std::vector<std::size_t> rows;
    std::string text;
};

/// Says of a row that it is to be rolled again.
using Unwanted = std::function<bool(std::size_t)>;

/// Draws for one record, within the record's limits.
class Drawer {
public:
    explicit Drawer(Rng& rng, Scope scope = {})
        : rng_(rng, "give the table's rows more of its die, or fewer dice and references"), scope_(scope) {}

    /// The record's dice, which count towards its limit.
    [[nodiscard]] LimitedRng& rng() { return rng_; }

    /// Rolls the table's die until it lands, and then all that the row asks for.
    Drawn draw(const TableUse& use, const Unwanted& unwanted = {});
    std::string expand(const Entry& entry);

    // The steps of `draw`, for a caller who has a die or columns of its own.

    /// Rolls once, and says whether that gave a row.
    bool try_to_land(const TableUse& use, const TableDie& die, const Unwanted& unwanted, Landing& landing);
    Landing land(const TableUse& use, const TableDie& die, const Unwanted& unwanted = {});
    std::string text_of(const TableUse& use, const Landing& landing);

private:
    /// The row of a table that an entry has drawn, and the columns that it has taken from that.
    struct SharedRow {
        const Table* table = nullptr;
        Landing landing;
        std::vector<std::size_t> columns;
    };

    void append(const Entry& entry, std::string& text);
    void append(const TableUse& use, const Landing& landing, std::string& text);
    void append_column(const TableUse& use, std::vector<SharedRow>& shared, std::string& text);
    void count_text(std::size_t bytes);

    LimitedRng rng_;
    Scope scope_;
    RolledLine rolled_;
    int depth_ = 0;
    std::size_t text_bytes_ = 0;
};

/// The column that a field's value picks: the one of that name or that starts so, else "other", else none.
std::optional<TableUse> column_for(Table& table, std::string_view value);

}  // namespace rpgtool
