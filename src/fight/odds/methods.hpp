#pragma once

#include "fight/odds.hpp"
#include "fight/odds/simulation.hpp"
#include "odds/cost.hpp"

namespace rpgtool {

/// None if the fight has a loop other than a round in which nothing changes, or if fractions are wanted of
/// dice that explode.
template <class Weight>
std::optional<FightOdds> exact_odds_of_fight(FightModel& model, const Aims& aims, Budget& budget);

FightOdds sampled_odds_of_fight(FightModel& model, const FightQuestion& question, Budget& budget);

}  // namespace rpgtool
