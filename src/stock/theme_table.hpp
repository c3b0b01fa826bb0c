#pragma once

#include "stock/key.hpp"
#include "stock/table_kind.hpp"
#include "table/table.hpp"

namespace rpgtool {

enum class ChamberSize { small, medium, large };

inline std::span<const Named<ChamberSize>> rows_for(ChamberSize) {
    static constexpr auto rows = std::to_array<Named<ChamberSize>>({
        {ChamberSize::small, "small"},
        {ChamberSize::medium, "medium"},
        {ChamberSize::large, "large"},
    });
    return rows;
}

constexpr ChamberSize size_of(const Chamber& chamber) {
    if (chamber.size == 1) return ChamberSize::small;
    return chamber.size <= 4 ? ChamberSize::medium : ChamberSize::large;
}

/// A row's keyword columns, parsed.
struct RowTraits {
    bool can_come_up = true;
    std::string tag;
    std::string with;                ///< Empty for a row that goes with any tag.
    std::vector<ChamberSize> sizes;  ///< Empty for any.
    Threat threat = Threat::fair;
    std::vector<FurnitureRequest> furniture;
};

/// A table of a theme, with its keywords read.
struct ThemeTable {
    /// For the plain theme, where no column is a keyword and a row's text is all of its columns.
    explicit ThemeTable(Table& read);
    /// Throws InputError, with the file and line, for a column that is missing or a keyword that is none.
    ThemeTable(Table& read, TableKind table_kind);

    [[nodiscard]] bool is_plain() const { return text_columns.empty(); }
    /// Its first column of text; in the plain theme, all its columns.
    [[nodiscard]] TableUse text_use() const {
        return is_plain() ? TableUse{&table} : TableUse{&table, text_columns.front()};
    }

    Table& table;
    std::vector<std::size_t> text_columns;   ///< None in the plain theme.
    std::vector<std::size_t> named_columns;  ///< Columns that hold neither its text nor keywords.
    std::vector<RowTraits> rows;
};

}  // namespace rpgtool
