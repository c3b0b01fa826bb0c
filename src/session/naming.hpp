#pragma once

#include "run/context.hpp"

// The verbs that give names a meaning for the rest of a prompt.

namespace rpgtool::commands {

/// `as ana`
void choose_roller(std::string_view who, Context& context);
/// `let bless = 1d4`
void name_roll(std::string_view text, Context& context);

}  // namespace rpgtool::commands
