#include "table/library.hpp"

#include "text/encoding.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

Table* TableFile::find(std::string_view name) const {
    const auto found = by_name.find(folded(name));
    return found == by_name.end() ? nullptr : found->second;
}

std::vector<std::string> TableFile::names() const {
    std::vector<std::string> all;
    for (const Table& table : tables) all.push_back(table.name);
    return all;
}

TableFile& TableLibrary::load(const std::filesystem::path& path, ReadOptions options) {
    TableFile*& file = loaded_[files_at_hand_.storage().resolved(path)];
    if (file == nullptr) file = &add(files_at_hand_.read_text(path), path, options);
    return *file;
}

TableFile& TableLibrary::add(std::string_view text, const std::filesystem::path& path, ReadOptions options) {
    std::vector<SourceTable> sources = read_sources(text, path, options);
    if (sources.empty()) {
        fail("{} has no table or list in it; write one entry a line, as a list, or as a table",
             path.string());
    }
    TableFile& file = files_.emplace_back(TableFile{path, {}, {}});
    std::map<std::string, int> repeats;
    std::map<std::string, Table*> by_title;
    for (SourceTable& source : sources) {
        const std::string title = folded(source.title);
        for (Table& read : interpret(std::move(source), options)) {
            Table& table = file.tables.emplace_back(std::move(read));
            table.file = &file;
            if (!table.name.empty()) by_title.emplace(title, &table);
            const std::string name = table.name.empty() ? path.stem().string() : table.name;
            int& count = repeats[folded(name)];
            do {
                table.name = ++count == 1 ? name : formatted("{} {}", name, count);
            } while (!file.by_name.emplace(folded(table.name), &table).second);
        }
    }
    file.by_name.merge(by_title);  // The whole heading, die and all, finds a table too.
    return file;
}

Table* TableLibrary::find(std::string_view name, const TableFile* from) const {
    for (const TableFile* file : shared_) {
        if (Table* const table = file->find(name)) return table;
    }
    return from == nullptr ? nullptr : from->find(name);
}

}  // namespace rpgtool
