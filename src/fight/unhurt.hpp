#pragma once

#include "campaign/names.hpp"

namespace rpgtool {

/// The living of a group, or of a list of names, without their wounds, conditions and spent uses. The game
/// must have foes. Throws InputError, with what to add, if that names nobody.
std::vector<Person> unhurt_party(const NameSources& sources, const std::string& group);

}  // namespace rpgtool
