#pragma once

#include "table/entry/variable_index.hpp"

namespace rpgtool {

/// Where an entry or a sheet's field was written, which decides what its references mean.
struct EntrySource {
    const TableFile* file = nullptr;
    Dialect dialect = Dialect::ours;
    std::optional<std::size_t> earlier_fields = {};  ///< For a sheet's field, how many it may use.
};

/// Resolves the references in entries to tables, variables and fields.
class Resolver {
public:
    Resolver(TableLibrary& library, Files& files) : finder_(library, files), variables_(finder_) {}

    [[nodiscard]] VariableIndex& variables() { return variables_; }
    /// Lets entries ask for the items of a sheet.
    void use_fields(std::vector<std::string> keys);

    /// Fills in the entry's pieces. Throws InputError for a reference that leads nowhere.
    void resolve(Entry& entry, const EntrySource& origin, std::vector<Message>& warnings);
    /// Resolves each entry of the table, once. Errors and warnings go to the table's `problems`.
    void resolve(Table& table);

private:
    friend class EntryResolver;

    void resolve_link(const Link& link, Table& table, Entry& entry, std::vector<Message>& warnings);
    std::size_t rows_that_can_come_up(const TableUse& use);

    TableFinder finder_;
    VariableIndex variables_;
    std::vector<std::string> field_keys_;
    NameIndex<std::size_t> fields_;
    std::map<TableUse, std::size_t> row_counts_;
};

}  // namespace rpgtool
