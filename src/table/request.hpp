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

    /// The roller and the odds both go by this.
    [[nodiscard]] std::vector<bool> open_rows(std::optional<std::size_t> column) const;

    [[noreturn]] void refuse_as_empty() const;
};

}  // namespace rpgtool
