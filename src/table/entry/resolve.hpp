#pragma once

#include "table/entry/parse.hpp"
#include "table/library.hpp"

namespace rpgtool {

/// Where an entry or a sheet's field was written, which decides what its references mean.
struct Origin {
    const TableFile* file = nullptr;
    std::optional<std::span<const std::string>> fields = {};  ///< That a sheet's field may use.
};

/// Finds what entries name, and loads the files that they lead to.
class Resolver {
public:
    Resolver(TableLibrary& library, Files& files) : library_(library), files_(files) {}

    /// Fills in the entry's pieces. Throws InputError for a reference that leads nowhere.
    void resolve(Entry& entry, const Origin& origin, std::vector<std::string>& warnings);
    /// Each entry of the table, once. Trouble goes to the table's problems.
    void resolve(Table& table);

private:
    void add_pieces(const std::vector<Token>& tokens, const Origin& origin, std::vector<Piece>& pieces,
                    std::vector<std::string>& warnings);
    /// None if the braces are not meant as a reference.
    std::optional<Piece> reference(std::string_view name, const Origin& origin);
    Piece reference_to_file(std::string_view file, std::string_view name, const Origin& origin);
    [[noreturn]] void refuse_missing(std::string_view name, const std::vector<const TableFile*>& searched);

    TableLibrary& library_;
    Files& files_;
    int missing_ = 0;
};

/// Every way that an entry's pieces can roll a table.
std::vector<TableUse> uses_in(const Entry& entry);

}  // namespace rpgtool
