#pragma once

#include "campaign/roster.hpp"

namespace rpgtool {

/// Who is asking. A stranger is whoever is at the other end of a pipe or a bot.
enum class Role { game_master, player, stranger };

/// All that a player or a stranger learns of people passes through here. Neither sees the want, the secret or
/// the tie of someone who is kept. Of all but their own party, players see only what shows on meeting them.
Roster without_secrets(Roster people, Role reader);

}  // namespace rpgtool
