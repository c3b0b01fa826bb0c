#pragma once

#include <vector>

#include "options/command.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

/// Runs a command line, less the program's name, and any prompt that it opens. Throws InputError for bad
/// usage or input.
void run_command_line(const std::vector<std::string>& typed, Context& context, Terminal& terminal);
/// With the words that follow its name.
void run_command(const Command& command, const std::vector<std::string>& words, Context& context);

}  // namespace rpgtool::commands
