#include "messages/names.hpp"
#include "notation/parse.hpp"
#include "table/entry/entry_resolver.hpp"
#include "text/strings.hpp"

// The ways in which an entry names a table.

namespace rpgtool {
namespace {

[[noreturn]] void refuse_column(const Table& table, std::string_view column) {
    fail("the table '{}' has no column '{}'; {}", table.name, column,
         suggestion(column, table.column_names()));
}

TableUse whole(Table& table) {
    if (table.dice.size() <= 1) return {&table};
    fail("the table '{0}' has several columns of ranges; pick one, as in {{{0}.{1}}}", table.name,
         table.dice[0].name());
}

}  // namespace

bool means_table(std::string_view text) {
    return !text.empty() && is_word_part(text.front()) && text.find_first_of(":;=\"{\\") == npos &&
           !std::ranges::all_of(text, [](char c) { return is_digit(c) || c == ',' || c == ' '; });
}

std::optional<Piece> EntryResolver::table_or_column(std::string_view name) {
    if (Table* const table = resolver_.finder_.table_named(name, file())) return Piece{whole(*table)};
    for (std::size_t dot = name.find('.'); dot != npos; dot = name.find('.', dot + 1)) {
        Table* const table = resolver_.finder_.table_named(trimmed(name.substr(0, dot)), file());
        if (table == nullptr) continue;
        std::string_view column = trimmed(name.substr(dot + 1));
        if (const auto use = table->column_named(column)) return Piece{*use};
        if (table->dice.empty()) return Piece{TableUse{table}};  // Its own error says more.
        if (!consume(column, "$")) continue;
        if (auto value = variable_ref(column)) return Piece{ColumnByValue{table, std::move(*value)}};
    }
    return std::nullopt;
}

/// Lists of different lengths may stand side by side, where the blank cells are no results.
void EntryResolver::warn_of_a_short_column(const Piece& piece) {
    const auto* const use = piece.as<TableUse>();
    if (use == nullptr || !use->column) return;
    const Table& table = *use->table;
    if (table.rolls_each_column || table.numbering != Numbering::none ||
        !std::ranges::binary_search(table.short_columns, *use->column))
        return;
    warnings_.push_back(message(
        "the column '{}' is shorter than '{}', so it may give nothing; fill it, or if each column is a "
        "list of its own, write 'Roll for each column.' above the table",
        table.columns[*use->column], table.name));
}

bool EntryResolver::names_a_table(std::string_view name) const {
    return resolver_.finder_.library().find(trimmed(name.substr(0, name.find('.'))), file()) != nullptr;
}

void EntryResolver::refuse_if_meant(std::string_view name) {
    for (std::size_t dot = name.find('.'); dot != npos; dot = name.find('.', dot + 1)) {
        const Table* const table = resolver_.finder_.table_named(trimmed(name.substr(0, dot)), file());
        if (table == nullptr) continue;
        std::string_view column = trimmed(name.substr(dot + 1));
        if (consume(column, "$")) refuse_unknown_value(column);
        refuse_column(*table, column);
    }
    resolver_.finder_.refuse_if_in_a_file(name, file());
    if (!means_table(name)) return;
    for (const std::string& word : words_of(name, " +-*/().")) {
        if (resolver_.variables_.sources_of(word) != nullptr || resolver_.fields_.find(word))
            fail("there is no table '{}'; for the value {}, write ${}", name, word, word);
    }
    resolver_.finder_.refuse_missing(name, file());
}

TableUse EntryResolver::required_use(std::string_view name) {
    const std::optional<Piece> piece = table_or_column(name);
    if (piece && piece->as<TableUse>() != nullptr) return *piece->as<TableUse>();
    if (piece) fail("'{}' picks its column by a value, which cannot go with x or @; name the column", name);
    refuse_if_meant(name);
    resolver_.finder_.refuse_missing(name, file());
}

std::optional<Piece> EntryResolver::several(std::string_view inside) {
    for (const std::string_view times : spelled(" x ", " X ", " × ", "x ")) {
        const std::size_t at = inside.find(times);
        if (at == npos) continue;
        std::string_view name = trimmed(inside.substr(at + times.size()));
        if (name.ends_with('}') && consume(name, "{")) name.remove_suffix(1);
        if (!Braces{name}.is_simple() || !Braces{inside.substr(0, at)}.is_simple()) continue;
        // The dice language has "6 x 4d6kh3".
        const bool is_table =
            table_or_column(name) || (Braces{inside}.is_simple() && means_table(inside) && !number(name));
        std::optional<Formula> count = is_table ? number(inside.substr(0, at)) : std::nullopt;
        if (!count) continue;
        const TableUse use = required_use(name);
        return Piece{SeveralRows{use, std::move(count), resolver_.rows_that_can_come_up(use)}};
    }
    return std::nullopt;
}

std::optional<Piece> EntryResolver::row_at(std::string_view inside) {
    const std::size_t at = inside.rfind('@');
    if (at == npos) return std::nullopt;
    const std::string_view name = trimmed(inside.substr(0, at));
    if (!Braces{name}.is_simple()) return std::nullopt;
    if (!table_or_column(name) && !(Braces{inside}.is_simple() && means_table(inside))) return std::nullopt;
    const TableUse use = required_use(name);
    Formula wanted = formula(inside.substr(at + 1));
    check_is_one_number(*wanted.program);
    return Piece{RowAt{use, std::move(wanted)}};
}

Piece EntryResolver::linked_rows(const DiceCode& code) {
    const TableFile& note = resolver_.finder_.note_named(code.note.value_or(""), file());
    Table* const table = code.table.starts_with('^')
                             ? note.ids.find_exactly(code.table.substr(1)).value_or(nullptr)
                             : note.find(code.table);
    if (table == nullptr) {
        fail("{} has no table or list '{}'; write that block id on the line under one", note.path.string(),
             code.table);
    }
    const std::optional<TableUse> use =
        code.column.empty() ? whole(*table) : table->column_named(code.column);
    if (!use && !table->dice.empty()) refuse_column(*table, code.column);

    SeveralRows rows{use.value_or(TableUse{table})};
    rows.most = resolver_.rows_that_can_come_up(rows.use);
    if (!code.dice.empty()) {
        rows.count = formula(code.dice);
        check_is_one_number(*rows.count->program);
    }
    return {std::move(rows)};
}

}  // namespace rpgtool
