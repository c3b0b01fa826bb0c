#pragma once

#include "commands/command.hpp"

namespace rpgtool::commands {

/// Only a prompt has it.
Command willpower_command();

}  // namespace rpgtool::commands
