#pragma once

#include "options/options.hpp"
#include "render/roll.hpp"
#include "run/roll_request.hpp"

// `roll --odds`.

namespace rpgtool::commands {

inline constexpr Option grid_option =
    flag("grid", phrase("With --odds: the chance of success for 1 to 10 dice against each difficulty"));

LineOdds odds_of(const Context& context, Program program, Precision precision);

void show_odds(Arguments& arguments, Context& context, const Option& format, const LineOptions& options,
               Precision precision);

}  // namespace rpgtool::commands
