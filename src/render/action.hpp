#pragma once

#include "campaign/action.hpp"
#include "render/roll.hpp"

// What `do` writes: a record for each target.
namespace rpgtool {

/// One part of an action that has been done.
struct ActionRecord {
    const ParsedAction& action;
    const RolledLine& rolled;
    std::size_t part = 0;
    std::vector<Effect> effects = {};
    bool fells = false;  ///< It puts its target down, in a fight.
};

void write_action(const Page& page, const Game& game, const ActionRecord& record,
                  const Provenance& provenance);

/// Who did what to whom, the faces and the result, with no value of anyone's.
std::string action_for_players(const Game& game, const ActionRecord& record, Language language);

struct ActionOdds {
    const ParsedAction& action;
    std::size_t part = 0;
    std::optional<ResultOdds> result = {};
    std::vector<OddsOfChange> changes = {};
};

void write_action_odds(const Page& page, const Game& game, const ActionOdds& odds, bool is_first);

}  // namespace rpgtool
