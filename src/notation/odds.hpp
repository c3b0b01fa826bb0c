#pragma once

#include "notation/program.hpp"
#include "odds/summary.hpp"

namespace rpgtool {

template <class Weight>
Distribution<Weight> distribution_of(const Program& program, Thoroughness thoroughness, Budget& budget);

Odds notation_odds(const Program& program, Precision precision, Budget& budget);

}  // namespace rpgtool
