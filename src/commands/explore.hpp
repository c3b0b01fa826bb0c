#pragma once

#include "commands/session.hpp"
#include "render/explore.hpp"

namespace rpgtool::commands {

/// Takes a game's commands, a line at a time, until told to stop.
void explore(Context& context, Session& session, const Page& page, GameStyle style);

}  // namespace rpgtool::commands
