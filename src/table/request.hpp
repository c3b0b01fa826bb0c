#pragma once

#include "table/table.hpp"

namespace rpgtool {

enum class ColumnRolls { together, each };
enum class Repeats { allowed, never };

/// What is asked of a table that has been checked.
struct TableRequest {
    explicit TableRequest(TableUse wanted, std::optional<std::int64_t> modifier = {})
        : use(wanted), die(wanted.table->dice.at(wanted.die).with_modifier(modifier)) {}

    TableUse use;
    TableDie die;
    ColumnRolls columns = ColumnRolls::together;
    Repeats repeats = Repeats::allowed;
    Language language = Language::english;
    std::vector<Setting> given;  ///< By --set.

    /// Which rows can come up. The roller and the odds share this, so that they agree.
    [[nodiscard]] std::vector<bool> open_rows(std::optional<std::size_t> column) const;

    [[noreturn]] void refuse_as_empty() const;
};

}  // namespace rpgtool
