#pragma once

#include <map>

#include "campaign/person.hpp"
#include "tree/tree_reader.hpp"

namespace rpgtool {

bool is_name_key(std::string_view key);

/// Makes people of the maps in one file, of any format.
class PersonReader {
public:
    explicit PersonReader(const TreeReader& in) : in_(in) {}

    /// `unless_named` is their name if the map gives none.
    Person read(const Tree& record, std::string_view unless_named = "");

private:
    /// `within` is the label of the maps that the part is in.
    void add_values(const Tree& part, const std::string& within, Person& person);

    const TreeReader& in_;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const ValueName>> names_;
};

}  // namespace rpgtool
