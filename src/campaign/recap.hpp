#pragma once

#include <chrono>

#include "campaign/campaign.hpp"
#include "campaign/clocks.hpp"

namespace rpgtool {

/// What happened between two pauses of over six hours.
struct Evening {
    struct Visit {
        std::string dungeon;
        int level = 0;
        std::vector<int> chambers = {};  ///< In the order first entered.
    };
    struct ClockChange {
        Clock clock;                      ///< As it ended.
        std::optional<std::int64_t> was;  ///< None if it was made that evening.
        bool was_removed = false;
    };

    std::optional<std::chrono::sys_seconds> start;  ///< None for the events of a ledger that had no times.
    std::vector<std::string> notes = {};
    std::vector<Visit> visits = {};
    std::vector<FightSummary> fights = {};  ///< Those that ended.
    std::optional<FightSummary> open_fight = {};
    std::vector<ClockChange> clocks = {};
    std::vector<Effect> changes = {};
};

/// The oldest comes first. What was undone is left out.
std::vector<Evening> evenings_of(Campaign& campaign);

/// The text to keep for a note. Throws InputError if it is empty or too long.
std::string checked_note(std::string_view typed);

}  // namespace rpgtool
