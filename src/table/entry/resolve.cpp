#include "table/entry/resolve.hpp"

#include <utility>

#include "table/entry/entry_resolver.hpp"
#include "table/entry/parse.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// Loads the file that braces such as {2 x more.md#Owls} lead to.
void follow(std::string_view inside, const TableFile& from, TableFinder& finder) {
    if (inside.find('#') == npos) return;
    const std::size_t times = inside.find(" x ");
    try {
        if (finder.table_named(inside, from) == nullptr && times != npos)
            finder.table_named(inside.substr(times + 3), from);
    } catch (const Error&) {
        return;  // The error is reported when the entry is resolved.
    }
}

}  // namespace

void VariableIndex::scan(std::string_view entry, const TableFile& file) {
    for (std::size_t at = entry.find('{'); at != npos; at = entry.find('{', at + 1)) {
        std::string_view inside = entry.substr(at + 1);
        inside = trimmed(inside.substr(0, inside.find_first_of("{}")));
        consume(inside, "^");
        if (const std::optional<AssignSyntax> assignment = assignment_in(inside)) {
            variables_[folded(assignment->name)].insert({std::string(assignment->value), &file});
            inside = assignment->value;
        }
        for (std::string& name : variables_in(inside)) used_.insert(std::move(name));
        if (Braces{inside}.is_simple()) follow(inside, file, finder_);
    }
}

void VariableIndex::scan_new_files() {
    for (; files_seen_ < finder_.library().files().size(); ++files_seen_) {
        const TableFile& file = finder_.library().files()[files_seen_];
        for (const Table& table : file.tables) {
            for (const Row& row : table.rows) {
                for (const Entry& cell : row.cells) scan(cell.text, file);
            }
        }
    }
}

bool VariableIndex::is_used(std::string_view name) {
    scan_new_files();
    return used_.contains(folded(name));
}

const std::set<VariableIndex::Source>* VariableIndex::sources_of(std::string_view name) {
    scan_new_files();
    const auto found = variables_.find(folded(name));
    return found == variables_.end() ? nullptr : &found->second;
}

std::vector<std::string> VariableIndex::all() {
    constexpr std::size_t most = 500;  // Enough to suggest one.
    scan_new_files();
    std::vector<std::string> names;
    for (auto each = variables_.begin(); each != variables_.end() && names.size() < most; ++each)
        names.push_back(each->first);
    return names;
}

void Resolver::use_fields(std::vector<std::string> keys) {
    field_keys_ = std::move(keys);
    for (std::size_t i = 0; i < field_keys_.size(); ++i) fields_.add(field_keys_[i], i);
}

void Resolver::resolve(Entry& entry, const EntrySource& origin, std::vector<Message>& warnings) {
    const bool has_markup = entry.text.find_first_of("{}[`") != npos;
    if (has_markup) entry.pieces = EntryResolver(*this, origin, warnings).pieces_of(entry.text);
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
