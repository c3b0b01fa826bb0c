#include "table/library.hpp"

#include "table/naming.hpp"

namespace rpgtool {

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
    const std::string file_name = path.stem().string();
    options.file_name = file_name;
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
        } catch (const UnreadableFile& error) {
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
