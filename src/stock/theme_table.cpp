#include "stock/theme_table.hpp"

#include "table/library.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr auto keyword_columns = spelled("tag", "with", "size", "threat", "furniture");

[[noreturn]] void refuse(const Table& table, int line, const Message& message) {
    fail("{}: {}", table.place(line), message);
}

RowTraits traits_of(const Table& table, const Row& row) {
    const auto keyword = [&](std::string_view name) {
        const std::optional<std::size_t> column = table.result_column(name);
        const std::string word = column ? folded(row.cells[*column].text) : "";
        return word == "any" || word == "-" ? "" : word;
    };
    RowTraits traits{.tag = keyword("tag"), .with = keyword("with")};
    for (const std::string& size : words_of(keyword("size"), ",;/ "))
        traits.sizes.push_back(value_named<ChamberSize>(size, phrase("size")));
    if (const std::string threat = keyword("threat"); !threat.empty())
        traits.threat = value_named<Threat>(threat == "fair fight" ? "fair" : threat, phrase("threat"));
    traits.furniture = furniture_named(keyword("furniture"));
    return traits;
}

}  // namespace

ThemeTable::ThemeTable(Table& read) : table(read) {
    for (const bool is_reached : die_of(text_use()).reached(table.rows.size()))
        rows.push_back({.can_come_up = is_reached});
}

ThemeTable::ThemeTable(Table& read, TableKind table_kind) : table(read) {
    const TableKindRow& wanted = row_of(table_kind);
    for (const std::string& name : words_of(wanted.needed_columns)) {
        if (table.result_column(name)) continue;
        refuse(table, table.line,
               message("'{}' needs a column '{}'; --init with --theme writes one to copy", table.name, name));
    }

    const std::vector<std::string> named =
        words_of(folded(formatted("{} {}", wanted.needed_columns, wanted.other_columns)));
    const std::optional<std::size_t> headed_text = table.result_column("text");
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string name = folded(table.columns[column]);
        const auto is_blank = [&](const Row& row) { return row.cells[column].text.empty(); };
        if (std::ranges::count(keyword_columns, name) > 0) continue;
        // Where a row is a value, a column that we do not know is one more for entries to use.
        const bool is_extra =
            !wanted.value.empty() && (headed_text ? column != headed_text : !text_columns.empty());
        if (std::ranges::count(named, name) > 0 || is_extra) {
            named_columns.push_back(column);
        } else if (!std::ranges::all_of(table.rows, is_blank)) {
            text_columns.push_back(column);
        }
    }
    if (text_columns.empty())
        refuse(table, table.line,
               message("'{}' has no column for its text; add one, headed Text", table.name));
    if (table_kind == TableKind::places && text_columns.size() > 1) {
        refuse(table, table.line,
               message("'{}' has a column '{}' besides its names; head it Look, to have it read aloud",
                       table.name, table.columns[text_columns[1]]));
    }

    const std::vector<bool> open = open_rows(text_use(), die_of(text_use()));
    for (const Row& row : table.rows) {
        try {
            RowTraits traits = traits_of(table, row);
            traits.can_come_up = open[rows.size()];
            rows.push_back(std::move(traits));
        } catch (const Error& error) {
            refuse(table, row.line, error.message());
        }
    }
    if (std::ranges::none_of(rows, [](const RowTraits& row) { return row.can_come_up && row.with.empty(); }))
        refuse(table, table.line,
               message("'{}' has no row for every case; add one with 'any' under With", table.name));
}

}  // namespace rpgtool
