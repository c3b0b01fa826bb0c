#include "table/entry/resolve.hpp"

#include <utility>

#include "table/entry/entry_resolver.hpp"
#include "table/entry/parse.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

/// "more/beasts.md#Owls".
struct InFile {
    fs::path path;
    std::string_view table;
};

std::optional<InFile> file_in(std::string_view name, const TableFile& from) {
    const std::size_t hash = name.find('#');
    if (hash == npos) return std::nullopt;
    const fs::path file = trimmed(name.substr(0, hash));
    if (!file.has_extension()) return std::nullopt;
    return InFile{from.path.parent_path() / file, trimmed(name.substr(hash + 1))};
}

/// For a pipe, it is the current folder.
fs::path folder_of(const TableFile& file, const Storage& storage) {
    const bool has_own = file.path.has_parent_path() && !storage.is_stream(file.path);
    return has_own ? file.path.parent_path() : ".";
}

bool is_table_file(const fs::path& path) {
    return std::ranges::any_of(rows_for(TableFormat{}), [&](const TableReader& reader) {
        return has_extension(path, reader.extensions);
    });
}

bool ends_with_path(const fs::path& path, const fs::path& ending) {
    return folded("/" + path.generic_string()).ends_with(folded("/" + ending.generic_string()));
}

[[noreturn]] void refuse_table(std::string_view name, const Message& advice) {
    fail("there is no table '{}' (for plain braces, write {{{{ and }}}}); {}", name, advice);
}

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

Table* TableFinder::table_named(std::string_view name, const TableFile& from) {
    if (Table* const table = library_.find(name, from)) return table;
    const std::optional<InFile> wanted = file_in(name, from);
    if (!wanted || files_.storage().kind_of(wanted->path) != FileKind::regular ||
        !files_.storage().is_within(wanted->path, folder_of(from, files_.storage())))
        return nullptr;
    return library_.load(files_, wanted->path).find(wanted->table);
}

void TableFinder::refuse_if_in_a_file(std::string_view name, const TableFile& from) {
    const std::optional<InFile> wanted = file_in(name, from);
    if (!wanted) return;
    if (!files_.storage().is_within(wanted->path, folder_of(from, files_.storage()))) {
        fail("{} lies outside this file's folder; a reference reaches only the same folder or below",
             trimmed(name.substr(0, name.find('#'))));
    }
    if (files_.storage().kind_of(wanted->path) != FileKind::regular)
        fail("there is no file {}; check its name", wanted->path.string());
    refuse_table(wanted->table, advice_among(wanted->table, {&library_.load(files_, wanted->path)}));
}

void TableFinder::refuse_missing(std::string_view name, const TableFile& from) {
    if (const fs::path path = name; is_table_file(path))
        fail("{0} names a file and no table in it; add the table's name, as in {{{0}#{1}}}", name,
             path.stem().string());
    refuse_table(name, advice_on(name, from));
}

Message TableFinder::advice_on(std::string_view name, const TableFile& from) {
    std::vector<const TableFile*> searched{&from};
    std::ranges::remove_copy(library_.shared(), std::back_inserter(searched), &from);
    std::ranges::remove_copy(library_.offered(), std::back_inserter(searched), &from);
    return advice_among(name, searched);
}

Message TableFinder::advice_among(std::string_view name, const std::vector<const TableFile*>& searched) {
    constexpr int most_suggestions = 100;  // Each looks at hundreds of names.
    constexpr std::size_t most_names = 2000;
    Message advice = message("check its name");
    if (++missing_ <= most_suggestions) {
        std::vector<std::string> names;
        for (const TableFile* file : searched) {
            if (names.size() < most_names) std::ranges::move(file->names(), std::back_inserter(names));
        }
        advice = suggestion(name.substr(0, name.find('.')), names);
    }
    return advice;
}

TableFinder::Paths TableFinder::notes_below(const fs::path& folder, const fs::path& name) {
    if (files_.storage().kind_of(folder) != FileKind::folder)
        return ends_with_path(folder, name) ? Paths{folder} : Paths{};
    const auto [notes, is_new] = notes_.try_emplace(folder);
    if (is_new) {
        for (const fs::path& path : files_.files_in(folder, spelled(".md")))
            notes->second[folded(path.filename().string())].push_back(path.lexically_normal());
    }
    Paths found = notes->second[folded(name.filename().string())];
    std::erase_if(found, [&](const fs::path& path) {
        return !ends_with_path(path, name) || !files_.storage().is_within(path, folder);
    });
    const auto depth = [](const fs::path& path) { return std::distance(path.begin(), path.end()); };
    if (!found.empty()) {
        const auto nearest = depth(std::ranges::min(found, {}, depth));
        std::erase_if(found, [&](const fs::path& path) { return depth(path) > nearest; });
    }
    return found;
}

const TableFile& TableFinder::note_named(std::string_view name, const TableFile& from) {
    const fs::path file =
        fs::path(folded(name).ends_with(".md") ? std::string(name) : std::string(name) + ".md")
            .lexically_normal();
    if (name.empty() || ends_with_path(from.path, file)) return from;
    Paths folders{folder_of(from, files_.storage())};
    // The file that the run started from may stand above this one.
    if (!library_.files().empty()) folders.push_back(folder_of(library_.files().front(), files_.storage()));
    folders.insert(folders.end(), library_.vaults.begin(), library_.vaults.end());
    Paths found;
    for (auto folder = folders.begin(); folder != folders.end() && found.empty(); ++folder)
        found = notes_below(*folder, file);
    if (found.empty()) {
        fail(
            "there is no note '{}' in this file's folder or below; move it there, or list the vault under "
            "the campaign's tables",
            name);
    }
    if (found.size() > 1) {
        fail("both {} and {} are called '{}'; put the folder in the link", found[0].string(),
             found[1].string(), name);
    }
    return library_.load(files_, found.front());
}

const NameIndex<Table*>& TableFinder::tables_beside(const TableFile& from) {
    const fs::path folder = folder_of(from, files_.storage());
    const auto [exports, is_new] = exports_.try_emplace(folder);
    if (!is_new) return exports->second;
    Paths paths = files_.storage().list(folder);
    std::ranges::sort(paths);
    for (const fs::path& path : paths) {
        if (!has_extension(path, row_of(TableFormat::json).extensions)) continue;
        const std::string text = files_.peek(path, max_text_mebibytes << 20);
        if (text.find("\"results\"") == npos && text.find("\"oracles\"") == npos) continue;
        try {
            for (Table& table : library_.load(files_, path).tables) {
                exports->second.add(table.name, &table);
                for (const std::string& id : table.ids) exports->second.add("^" + id, &table);
            }
        } catch (const Error&) {
            continue;  // If it held the table, the link's own warning will say that that is missing.
        }
    }
    return exports->second;
}

Table* TableFinder::linked_table(const Link& link, const Table& from) {
    if (Table* const by_id = from.file->with_id(link.id)) return by_id;
    const NameIndex<Table*>& beside = tables_beside(*from.file);
    if (const auto by_id = beside.find_exactly("^" + link.id)) return *by_id;
    Table* const by_name =
        from.file->index.find(link.name).value_or(beside.find(link.name).value_or(nullptr));
    // An item may well have the name of the table that lists it.
    return by_name == &from && link.target == Link::Target::any_document ? nullptr : by_name;
}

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
                if (table.read_entry) {
                    const auto column = static_cast<std::size_t>(&cell - row.cells.data());
                    cell.pieces = table.read_entry({cell.text, number, column, table, *this, warnings});
                } else if (link == table.links.end()) {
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

SeveralRows Resolver::rows_of(const TableUse& use) {
    const auto [count, is_new] = row_counts_.try_emplace(use);
    if (is_new && use.die < use.table->dice.size()) {
        const std::vector<bool> open = open_rows(use, die_of(use));
        count->second = static_cast<std::size_t>(std::ranges::count(open, true));
    }
    return {use, std::nullopt, count->second};
}

}  // namespace rpgtool
