#pragma once

#include <string>

#include "options/command.hpp"

// Help, the man page and completions, which all come from the commands' tables of options.

namespace rpgtool::commands {

std::string overview(const std::vector<Command>& commands, Language language);
/// With `Telling::by_name`, the groups that allow it only have their options listed.
std::string help_for(const Command& command, Telling least, Language language);
std::string man_page(const std::vector<Command>& commands, Language language);
/// The script for bash, zsh or fish. Any other `shell` is an error.
std::string completions(std::string_view shell, const std::vector<Command>& commands, Language language);

}  // namespace rpgtool::commands
