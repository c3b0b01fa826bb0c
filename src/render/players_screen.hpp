#pragma once

#include "campaign/clocks.hpp"
#include "fight/view.hpp"
#include "page/page.hpp"

namespace rpgtool {

/// All of it is shown, so each part must be the players' view already.
struct PlayersView {
    std::optional<Drawing> map;
    std::optional<FightView> fight;
    std::vector<std::string> actions;  ///< The latest first.
    std::vector<Clock> clocks;
};

void write_players_screen(const Page& page, const Game& game, const PlayersView& view);

}  // namespace rpgtool
