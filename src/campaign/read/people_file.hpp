#pragma once

#include "campaign/roster.hpp"
#include "files/files.hpp"

namespace rpgtool {

/// Reads files and folders of people. Each file and each folder is a group, by its name.
Roster read_people(Files& files, const std::vector<std::filesystem::path>& paths);

}  // namespace rpgtool
