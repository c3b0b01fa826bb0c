#pragma once

#include "notation/program.hpp"

// Lines that parse, but probably do not mean what their writer meant. The clearest cases are errors, and the
// rest are warnings.

namespace rpgtool::syntax {

/// Refuses a count of several dice, and a comparison that belongs to ! or r, where a yes or no is wanted.
void check_condition(const Program& program, const Node& condition);
/// The same for what stands in count() with no comparison of its own.
void check_counted(const Program& program, const Node& subject);

/// For a count that every face meets or none does, as in 2d6>=7, and an explosion that no face sets off.
void warn_of_idle_conditions(Program& program, const DiceNode& dice, std::int64_t sides);
/// For highest(d8, d6), count(6 = p) and others that look at one total as if it were dice.
void warn_of_one_member(Program& program, const Node& aggregate);
/// For d20>=10+5. `arithmetic` has just been read.
void warn_of_arithmetic_on_target(Program& program, const Node& arithmetic);
void warn_of_leading_plus(Program& program);
void warn_of_label(Program& program);

}  // namespace rpgtool::syntax
