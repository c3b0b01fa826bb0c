#pragma once

#include "commands/prompt_state.hpp"
#include "commands/rollers.hpp"

namespace rpgtool::commands {

/// `roll` with no expression: gives each roll to `serve`. A mistake ends a piped run, but not a person's.
void serve_lines(Context& context, PromptState& prompt_state, const Page& page, const LineOptions& options,
                 const std::function<void(const Rollers&)>& serve);

}  // namespace rpgtool::commands
