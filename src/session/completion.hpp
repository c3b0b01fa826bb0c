#pragma once

#include "options/command.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

/// What Tab offers at the end of `typed`: verbs, options, people, values, rolls or tables.
Completions completions_of(std::string_view typed, const std::vector<std::string>& verbs,
                           const std::vector<Command>& commands, Context& context);

}  // namespace rpgtool::commands
