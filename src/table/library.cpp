#include "table/library.hpp"

#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// A table, and the headings that its names come from.
struct TableNames {
    Table* table = nullptr;
    std::string title;
    std::string heading;  ///< Its name, before any number.
    std::string results_header;
    bool is_prose = false;
    bool has_die = false;
};

TableNames claim_of(TableFile& file, TableLayout layout) {
    const bool is_list = layout.form == Form::bullets || layout.form == Form::ordered_list;
    const std::size_t results = layout.first_entry_column();
    TableNames names{.title = layout.title,
                     .results_header = results < layout.width() ? layout.header[results] : ""};
    Table& table = file.tables.emplace_back(std::move(layout));
    table.file = &file;
    names.table = &table;
    if (table.name.empty()) names.title.clear();
    names.heading = table.name.empty() ? file.path.stem().string() : table.name;
    names.is_prose = is_list && !(table.names_die && table.problems.empty());
    names.has_die = !is_list && (table.names_die || table.numbering == Numbering::ranges);
    return names;
}

/// "Omens", "Omens 2" and so on. If a list of prose comes first, it is "Omens 1", and the first table with a
/// die is "Omens" as well as "Omens 2".
void number_repeats(TableFile& file, const std::vector<TableNames>& all_names) {
    std::map<std::string, const TableNames*> first_with_die;
    for (const TableNames& names : all_names) {
        if (names.has_die) first_with_die.try_emplace(folded(names.heading), &names);
    }
    std::map<std::string, int> repeats;
    for (const TableNames& names : all_names) {
        int& count = repeats[folded(names.heading)];
        const auto rival = first_with_die.find(folded(names.heading));
        const bool gives_way = count == 0 && names.is_prose && rival != first_with_die.end() &&
                               file.index.add(names.heading, rival->second->table);
        std::string& name = names.table->name;
        do {
            ++count;
            name = count == 1 && !gives_way ? names.heading : formatted("{} {}", names.heading, count);
        } while (!file.index.add(name, names.table));
        if (file.index.find_exactly(names.heading) == names.table) name = names.heading;
    }
}

/// "Who is there? Roll 1d4:" is "Who is there?".
std::optional<std::string> without_roll(const std::string& title) {
    const std::optional<NamedDie> named = find_die_in_title(title);
    if (!named) return std::nullopt;
    const std::size_t die = title.find(named->die);
    for (const std::string_view words : spelled("roll ", "roll a ", "role ", "role um ")) {
        const std::size_t start = die - std::min(die, words.size());
        const bool is_a_word = start == 0 || !is_word_part(title[start - 1]);
        if (!is_a_word || folded(title.substr(start, die - start)) != words) continue;
        const std::string rest =
            find_die(title.substr(0, start) + title.substr(die)).value_or(NamedDie{}).rest;
        // "Roll 1d6 for omens" needs its first word.
        if (!rest.empty() && (start > 0 || lower(rest.front()) != rest.front())) return rest;
    }
    return std::nullopt;
}

void add_results_headers(TableFile& file, const std::vector<TableNames>& all_names) {
    std::map<std::string, int> by_heading;
    for (const TableNames& names : all_names) ++by_heading[folded(names.heading)];
    const auto wants_one = [&](const TableNames& names) {
        return by_heading[folded(names.heading)] > 1 && !names.results_header.empty();
    };
    std::map<std::string, int> by_header;
    for (const TableNames& names : all_names) {
        if (wants_one(names)) ++by_header[folded(names.results_header)];
    }
    for (const TableNames& names : all_names) {
        const std::string& header = names.results_header;
        if (!wants_one(names) || file.index.find_exactly(header)) continue;
        file.other_names.add(header, names.table);
        if (by_header[folded(header)] > 1) continue;
        names.table->other_name = header;
        file.other_names.add(names.table->listed_name(), names.table);
    }
}

/// Adds a file's tables to it, each under a name of its own and any others that it answers to.
void add_named_tables(TableFile& file, std::vector<TableLayout> layouts) {
    std::vector<TableNames> all_names;
    all_names.reserve(layouts.size());
    const bool is_plain_text = layouts.front().form == Form::text_lines;
    for (TableLayout& layout : layouts) all_names.push_back(claim_of(file, std::move(layout)));
    number_repeats(file, all_names);
    for (const TableNames& names : all_names) {
        // The whole heading, die and all, finds a table too.
        if (!names.title.empty()) file.index.add(names.title, names.table);
    }
    for (const TableNames& names : all_names) {
        const std::optional<std::string> shorter = without_roll(names.title);
        if (shorter && names.table->name == names.heading && file.index.add(*shorter, names.table))
            names.table->name = *shorter;
    }
    for (Table& table : file.tables) {
        for (const std::string& id : table.ids) {
            file.ids.add(id, &table);
            file.other_names.add(id, &table);
        }
    }
    add_results_headers(file, all_names);
    // A title that is added to a list must not break what refers to that list.
    if (is_plain_text) file.other_names.add(file.path.stem().string(), &file.tables.front());
}

}  // namespace

std::vector<std::string> TableFile::names() const {
    constexpr std::size_t most = 500;
    std::vector<std::string> some;
    for (std::size_t i = 0; i < std::min(most, tables.size()); ++i) some.push_back(tables[i].name);
    return some;
}

TableFile& TableLibrary::load(Files& files, const std::filesystem::path& path, ReadOptions options) {
    TableFile*& file = loaded_[files.storage().resolved(path)];
    if (file == nullptr) file = &add(files.read_text(path), path, options);
    return *file;
}

TableFile& TableLibrary::add(std::string_view text, const std::filesystem::path& path, ReadOptions options) {
    std::vector<TableLayout> layouts = lay_out(read_cells(text, path), options);
    if (layouts.empty()) {
        throw NoTables(
            message("{} has no table or list in it; write one entry a line, as a list, or as a table",
                    path.string()));
    }

    TableFile& file = files_.emplace_back(TableFile{path, {}, {}});
    add_named_tables(file, std::move(layouts));
    return file;
}

Table* TableLibrary::find(std::string_view name, const TableFile& from) const {
    std::vector<const TableFile*> visible = shared_;
    visible.push_back(&from);
    for (const TableFile* file : visible) {
        if (const std::optional<Table*> table = file->index.find_exactly(name)) return *table;
    }
    for (const TableFile* file : visible) {
        if (const std::optional<Table*> table = file->index.find(name)) return *table;
    }
    if (Table* const table = find_offered(name, &TableFile::index)) return table;
    if (Table* const table = from.find(name)) return table;
    for (const TableFile* file : shared_) {
        if (Table* const table = file->find(name)) return table;
    }
    if (Table* const table = find_offered(name, &TableFile::other_names)) return table;
    for (const TableFile* file : fallbacks_) {
        if (Table* const table = file->find(name)) return table;
    }
    return nullptr;
}

std::vector<TableFile*> TableLibrary::offer_all(Files& files, const std::filesystem::path& listed,
                                                ReadOptions options) {
    std::vector<std::string_view> extensions;
    for (const TableReader& reader : rows_for(TableFormat{}))
        extensions.insert(extensions.end(), reader.extensions.begin(), reader.extensions.end());
    std::vector<TableFile*> added;
    for (const std::filesystem::path& path : files.files_in(listed, extensions)) {
        // Other programs keep databases under Foundry's extension.
        if (path != listed && has_extension(path, spelled(".db")) && files.peek(path, 1) != "{") continue;
        try {
            TableFile& file = load(files, path, options);
            if (std::ranges::count(offered_, &file) > 0) continue;
            offered_.push_back(&file);
            added.push_back(&file);
        } catch (const OtherFormat& error) {
            if (path == listed) throw;
            files.warn(error.message());
        } catch (const NoTables&) {
            if (path == listed) throw;  // A folder may hold other notes too.
        }
    }
    return added;
}

Table* TableLibrary::find_offered(std::string_view name) const {
    Table* const table = find_offered(name, &TableFile::index);
    return table != nullptr ? table : find_offered(name, &TableFile::other_names);
}

Table* TableLibrary::find_offered(std::string_view name, NameIndex<Table*> TableFile::*names) const {
    Table* found = nullptr;
    for (const TableFile* file : offered_) {
        Table* const table = (file->*names).find(name).value_or(nullptr);
        if (table != nullptr && found != nullptr) {
            fail("both {} and {} have a table '{}'; rename one, or name its file", found->file->path.string(),
                 file->path.string(), table->name);
        }
        if (table != nullptr) found = table;
    }
    return found;
}

}  // namespace rpgtool
