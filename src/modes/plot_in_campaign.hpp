#pragma once

#include "adventure/plot.hpp"
#include "campaign/people.hpp"
#include "run/context.hpp"

// Where a walk meets the campaign: the plot's people, its clock, and treasure that is taken.

namespace rpgtool::commands {

/// As an NPC who has just been rolled is, so that they can be rolled for and wounded. A villain who has
/// numbers comes with the fight instead.
void introduce_people_of(const Plot& plot, Context& context);

/// How to start the plot's clock, after a space. Empty if it has none, or that is running.
std::string advice_on_clock(const Plot& plot, const Context& context, Language language);
/// Empty until the clock has reached one.
std::string stage_of_clock(const Plot& plot, const Context& context);

/// It is added as if their file had it, so that no reset takes it away. Returns the event's id.
std::string give_treasure(const Person& taker, const std::string& name, Context& context, Language language);

}  // namespace rpgtool::commands
