#pragma once

#include "table/library.hpp"

namespace rpgtool {

/// Finds the tables that entries name, and loads the files that hold them.
class TableFinder {
public:
    TableFinder(TableLibrary& library, Files& files) : library_(library), files_(files) {}

    /// "Owls" or "more/beasts.md#Owls". Null if there is none.
    Table* table_named(std::string_view name, const TableFile& from);
    /// Throws InputError if the name has a file before it, for one that table_named does not find.
    void refuse_if_in_a_file(std::string_view name, const TableFile& from);
    [[noreturn]] void refuse_missing(std::string_view name, const TableFile& from);

    /// An Obsidian note, by its name. Throws InputError unless there is just one.
    const TableFile& note_named(std::string_view name, const TableFile& from);
    /// The table that a Foundry result stands for, in its file or beside it. Null if there is none.
    Table* linked_table(const Link& link, const Table& from);

    [[nodiscard]] const TableLibrary& library() const { return library_; }

private:
    using Paths = std::vector<std::filesystem::path>;

    [[noreturn]] void refuse_among(std::string_view name, const std::vector<const TableFile*>& searched);
    /// The notes of this name in the folder or below it. Only the least deeply nested are returned.
    Paths notes_below(const std::filesystem::path& folder, const std::filesystem::path& name);
    const NameIndex<Table*>& tables_beside(const TableFile& from);

    TableLibrary& library_;
    Files& files_;
    int missing_ = 0;
    std::map<std::filesystem::path, std::map<std::string, Paths>> notes_;  ///< By folder, then by name.
    std::map<std::filesystem::path, NameIndex<Table*>> exports_;           ///< By folder.
};

}  // namespace rpgtool
