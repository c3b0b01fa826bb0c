#pragma once

#include "campaign/roster.hpp"
#include "files/files.hpp"

namespace rpgtool {

/// Whether it is Markdown, and so holds one person at most.
bool is_a_note(const std::filesystem::path& file);
/// The file itself, or those in the folder that may hold people.
std::vector<std::filesystem::path> files_of_people(const Files& files, const std::filesystem::path& listed);

/// Reads files and folders of people. Each file and each folder is a group, by its name.
Roster read_people(Files& files, const std::vector<std::filesystem::path>& paths);

}  // namespace rpgtool
