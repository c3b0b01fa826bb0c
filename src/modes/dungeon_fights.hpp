#pragma once

#include "fight/sides.hpp"
#include "run/context.hpp"

// Where a fight meets the adventure that it was started in.

namespace rpgtool::commands {

struct FightInDungeon {
    std::string words;  ///< As they would have been typed.
    std::vector<Newcomer> sides;
    FightOrigin origin;
};

/// The party against the foes that it has met in a walk. None if it has met nobody, or this is no walk.
std::optional<FightInDungeon> fight_at_hand(Context& context, Language language);

/// For a fight that has just ended with these down. The dungeon may be open, or only in its save.
void remember_dead(const Fight& fight, const std::vector<std::string>& down, Context& context);

}  // namespace rpgtool::commands
