#pragma once

#include "campaign/person.hpp"
#include "tree/tree_reader.hpp"

namespace rpgtool {

bool is_name_key(std::string_view key);

/// From a map of any file format. `unless_named` is their name if the map gives none.
Person person_from(const Tree& record, const TreeReader& in, std::string_view unless_named = "");

}  // namespace rpgtool
