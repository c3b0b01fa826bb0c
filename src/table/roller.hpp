#pragma once

#include "table/draw.hpp"
#include "table/odds.hpp"
#include "table/request.hpp"

namespace rpgtool {

struct TableRoll {
    std::vector<std::int64_t> rolls;  ///< One, or one a column.
    std::vector<std::pair<std::string_view, std::string>> columns;
    std::string text;
};

/// Rolls the records of the `table` command, and remembers their rows if they are not to repeat.
class TableRoller {
public:
    /// The request must outlive the roller.
    explicit TableRoller(const TableRequest& request, const Budget& budget = Budget());

    /// How many records there can be without a repeat.
    [[nodiscard]] std::size_t distinct_rows() const;

    TableRoll roll(Rng& rng);
    /// Uses up a record's rows, and rolls nothing within them.
    void skip(Rng& rng);

private:
    /// What one die of a record is rolled for.
    struct Target {
        TableUse use;
        std::vector<bool> open;            ///< For each row, whether it may still come up.
        std::optional<TableDie> narrowed;  ///< A die for the open rows alone, once they have become too rare.
    };

    std::vector<TableHit> roll_row(EntryRoller& entry_roller);
    TableHit roll_new_row(EntryRoller& entry_roller, Target& target);
    void narrow(Target& target);

    const TableRequest& request_;
    Budget budget_;  ///< For the odds of its rows, if those are needed.
    std::vector<Target> targets_;
    std::vector<RowOdds> odds_;  ///< Once a die has been narrowed.
    std::vector<std::int64_t> number_of_row_;
    std::int64_t rerolls_left_ = 10'000'000;  ///< Before a die is narrowed.
};

}  // namespace rpgtool
