#pragma once

#include <variant>

#include "notation/program.hpp"

// An entry goes through three steps: parse.hpp cuts its text into tokens, resolve.hpp finds what those name,
// and table/draw.hpp rolls the pieces.

namespace rpgtool {

struct Table;

/// A way to roll a table: which column of results, if only one, and by which column of ranges.
struct TableUse {
    Table* table = nullptr;
    std::optional<std::size_t> column;
    std::size_t die = 0;

    bool operator==(const TableUse&) const = default;
};

/// In a sheet, the value of an earlier field: "{$name}". With a table, the column of that name:
/// "{Names.$pronouns}".
struct FieldUse {
    std::size_t field = 0;
    Table* table = nullptr;
};

using Piece = std::variant<std::string, std::shared_ptr<const Program>, TableUse, FieldUse>;

struct Entry {
    std::string text;
    std::vector<Piece> pieces;  ///< Once the table is resolved; none if the text is all there is.
};

}  // namespace rpgtool
