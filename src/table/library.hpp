#pragma once

#include <deque>
#include <map>

#include "table/table.hpp"
#include "text/files.hpp"

namespace rpgtool {

inline constexpr int max_reference_depth = 32;

struct TableFile {
    std::filesystem::path path;
    std::deque<Table> tables;
    std::map<std::string, Table*> by_name;  ///< Folded.

    [[nodiscard]] Table* find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names() const;
};

struct Finding {
    Severity severity;
    std::string text;  ///< Starts with the file and line.
};

/// Where an entry or a sheet's field was written, which decides what its references mean.
struct Origin {
    const TableFile* file = nullptr;
    std::optional<std::span<const std::string>> fields = {};  ///< That a sheet's field may use.
};

/// The table files of one run. It loads those that references lead to, and checks what a roll can reach.
class TableLibrary {
public:
    explicit TableLibrary(Files& files) : files_at_hand_(files) {}

    TableFile& load(const std::filesystem::path& path, ReadOptions options = {});
    TableFile& add(std::string_view text, const std::filesystem::path& path, ReadOptions options = {});

    /// Makes a file's tables visible from every file, ahead of the file's own and of those shared earlier.
    void share(TableFile& file) { shared_.insert(shared_.begin(), &file); }
    [[nodiscard]] Table* find(std::string_view name, const TableFile* from = nullptr) const;

    /// Reads the references and dice in an entry. Throws InputError for one that leads nowhere.
    void link(Entry& entry, const Origin& origin, std::vector<std::string>& warnings);

    /// All that is wrong with these tables and those they can reach. Without an error, they can be rolled.
    std::vector<Finding> check(const std::vector<TableUse>& roots, std::optional<std::int64_t> modifier = {});
    /// The warnings, or else an InputError for the first error.
    std::vector<std::string> prepare(const std::vector<TableUse>& roots,
                                     std::optional<std::int64_t> modifier = {});

private:
    std::optional<Piece> reference(std::string_view name, const Origin& origin);
    const TableFile& neighbour(std::string_view name, const Origin& origin);
    void link(Table& table);

    std::deque<TableFile> files_;
    std::map<std::filesystem::path, TableFile*> loaded_;
    Files& files_at_hand_;
    std::vector<TableFile*> shared_;
};

/// Every way that an entry's pieces can roll a table.
std::vector<TableUse> uses_in(const Entry& entry);

}  // namespace rpgtool
