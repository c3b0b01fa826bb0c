#pragma once

#include <map>

#include "tree/tree.hpp"

namespace rpgtool {

/// The keys that a user has added to a save, kept so that they can be written back. Each list is filed under
/// the path of the object that held it, such as "/chambers/2".
using UserKeys = std::map<std::string, std::vector<Tree>>;

}  // namespace rpgtool
