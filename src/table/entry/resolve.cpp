#include "table/entry/resolve.hpp"

#include <utility>

#include "table/entry/entry_resolver.hpp"

namespace rpgtool {

void Resolver::use_fields(std::vector<std::string> keys) {
    field_keys_ = std::move(keys);
    for (std::size_t i = 0; i < field_keys_.size(); ++i) fields_.add(field_keys_[i], i);
}

void Resolver::resolve(Entry& entry, const EntrySource& origin, std::vector<Message>& warnings) {
    if (has_markup(entry.text)) entry.pieces = EntryResolver(*this, origin, warnings).pieces_of(entry.text);
}

void Resolver::resolve_link(const Link& link, Table& table, Entry& entry, std::vector<Message>& warnings) {
    if (Table* const linked = finder_.linked_table(link, table)) {
        entry.pieces = {{TableUse{linked}}};
        return;
    }
    resolve(entry, {table.file, table.dialect}, warnings);
    warnings.push_back(
        message("the linked '{}' is not in this file or beside it, so its name is shown; if it is a table, "
                "export it too",
                shortened(link.name)));
}

void Resolver::resolve(Table& table) {
    constexpr int most_errors = 100;
    if (std::exchange(table.resolved, true)) return;
    int errors = 0;
    for (std::size_t number = 0; number < table.rows.size(); ++number) {
        Row& row = table.rows[number];
        std::vector<Message> warnings;
        try {
            const auto link = table.links.find(number);
            for (Entry& cell : row.cells) {
                if (link == table.links.end()) {
                    resolve(cell, {table.file, table.dialect}, warnings);
                } else {
                    resolve_link(link->second, table, cell, warnings);
                }
            }
        } catch (const Error& error) {
            table.problems.push_back({Severity::error, row.line, error.message()});
            if (++errors == most_errors) return;
        }
        for (Message& warning : warnings) {
            table.problems.push_back({Severity::warning, row.line, std::move(warning)});
        }
    }
}

std::size_t Resolver::rows_that_can_come_up(const TableUse& use) {
    const auto [count, is_new] = row_counts_.try_emplace(use);
    if (is_new && use.die < use.table->dice.size()) {
        const std::vector<bool> open = open_rows(use, use.table->dice[use.die]);
        count->second = static_cast<std::size_t>(std::ranges::count(open, true));
    }
    return count->second;
}

}  // namespace rpgtool
