#include "table/entry/variable_index.hpp"

#include "table/entry/parse.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// Loads the file that braces such as {2 x more.md#Owls} lead to.
void follow(std::string_view inside, const TableFile& from, TableFinder& finder) {
    if (inside.find('#') == std::string_view::npos) return;
    const std::size_t times = inside.find(" x ");
    try {
        if (finder.table_named(inside, from) == nullptr && times != std::string_view::npos)
            finder.table_named(inside.substr(times + 3), from);
    } catch (const Error&) {
        return;  // The error is reported when the entry is resolved.
    }
}

}  // namespace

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

}  // namespace rpgtool
