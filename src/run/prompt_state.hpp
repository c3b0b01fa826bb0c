#pragma once

#include "campaign/names.hpp"
#include "notation/roll.hpp"
#include "run/dice.hpp"
#include "run/roll_request.hpp"

namespace rpgtool::commands {

/// What lasts from one line of a prompt to the next.
struct PromptState {
    struct LastPool {
        PoolRecord record;
        std::string character;
    };

    /// Each record takes their next index.
    Dice& dice;
    Explain explain = Explain::no;
    /// The options that the prompt was started with, and who rolls.
    LineOptions standing = {};
    OwnRolls rolls = {};
    /// Those of the last roll that had any on which Willpower can be spent.
    std::vector<LastPool> last_pools = {};
};

}  // namespace rpgtool::commands
