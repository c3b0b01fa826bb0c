#pragma once

#include "run/context.hpp"

namespace rpgtool::commands {

/// Carries lines from the terminal to a Session on the mode that `context` has opened, and its replies back,
/// until that mode is left. Throws the error that ends it, if one does.
void drive_prompt(Context& context, Terminal& terminal);

}  // namespace rpgtool::commands
