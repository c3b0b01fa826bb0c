#include "table/entry/finder.hpp"

#include "messages/names.hpp"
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

}  // namespace

Table* TableFinder::table_named(std::string_view name, const TableFile& from) {
    if (Table* const table = library_.find(name, from)) return table;
    const std::optional<InFile> wanted = file_in(name, from);
    if (!wanted || files_.storage().kind_of(wanted->path) != FileKind::regular ||
        !files_.is_within(wanted->path, folder_of(from, files_.storage())))
        return nullptr;
    return library_.load(files_, wanted->path).find(wanted->table);
}

void TableFinder::refuse_if_in_a_file(std::string_view name, const TableFile& from) {
    const std::optional<InFile> wanted = file_in(name, from);
    if (!wanted) return;
    if (!files_.is_within(wanted->path, folder_of(from, files_.storage()))) {
        fail("{} lies outside this file's folder; a reference reaches only the same folder or below",
             trimmed(name.substr(0, name.find('#'))));
    }
    if (files_.storage().kind_of(wanted->path) != FileKind::regular)
        fail("there is no file {}; check its name", wanted->path.string());
    refuse_among(wanted->table, {&library_.load(files_, wanted->path)});
}

void TableFinder::refuse_missing(std::string_view name, const TableFile& from) {
    if (const fs::path path = name; is_table_file(path))
        fail("{0} names a file and no table in it; add the table's name, as in {{{0}#{1}}}", name,
             path.stem().string());
    std::vector<const TableFile*> searched{&from};
    std::ranges::remove_copy(library_.shared(), std::back_inserter(searched), &from);
    std::ranges::remove_copy(library_.offered(), std::back_inserter(searched), &from);
    refuse_among(name, searched);
}

void TableFinder::refuse_among(std::string_view name, const std::vector<const TableFile*>& searched) {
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
    fail("there is no table '{}' (for plain braces, write {{{{ and }}}}); {}", name, advice);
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
        return !ends_with_path(path, name) || !files_.is_within(path, folder);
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
        if (!has_extension(path, row_of(TableFormat::foundry).extensions)) continue;
        if (files_.peek(path, max_text_mebibytes << 20).find("\"results\"") == npos) continue;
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
    if (const auto by_id = from.file->ids.find_exactly(link.id)) return *by_id;
    const NameIndex<Table*>& beside = tables_beside(*from.file);
    if (const auto by_id = beside.find_exactly("^" + link.id)) return *by_id;
    Table* const by_name =
        from.file->index.find(link.name).value_or(beside.find(link.name).value_or(nullptr));
    // An item may well have the name of the table that lists it.
    return by_name == &from && link.target == Link::Target::any_document ? nullptr : by_name;
}

}  // namespace rpgtool
