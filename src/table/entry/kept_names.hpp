#pragma once

#include <set>

#include "table/entry/finder.hpp"

namespace rpgtool {

/// Which names are kept, and which are asked for, anywhere in a run's tables. {HP = 2d6} is mere text unless
/// something has {$HP}, and the other way round. The files are looked through only once that comes up.
class KeptNames {
public:
    /// What a name is kept from, as it was written.
    struct Source {
        std::string value;
        const TableFile* file = nullptr;  ///< Null if no entry keeps it.

        bool operator<(const Source& other) const {
            return std::tie(value, file) < std::tie(other.value, other.file);
        }
    };

    explicit KeptNames(TableFinder& finder) : finder_(finder) {}

    /// For a value that comes from outside the tables.
    void give(std::string_view name) { kept_[folded(name)].insert({}); }
    /// For an entry that is in no table.
    void look_at(std::string_view entry, const TableFile& file);

    [[nodiscard]] bool is_asked_for(std::string_view name);
    /// Null if nothing keeps it.
    [[nodiscard]] const std::set<Source>* sources_of(std::string_view name);
    [[nodiscard]] std::vector<std::string> all();

private:
    void look_at_new_files();

    TableFinder& finder_;
    std::size_t files_seen_ = 0;
    std::map<std::string, std::set<Source>> kept_;
    std::set<std::string> asked_for_;
};

}  // namespace rpgtool
