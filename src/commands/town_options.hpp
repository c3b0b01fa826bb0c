#pragma once

#include "npc/town.hpp"
#include "run/batch.hpp"

// The options of `npc` that change who is rolled.

namespace rpgtool::commands {

namespace town_options {

inline constexpr Option method{"method", phrase("METHOD"), phrase("How to roll the attributes"), Takes::value,
                               all_names<Method>};
inline constexpr Option set{"set", phrase("FIELD=VALUE"),
                            phrase("Fix the name, an attribute or any field; may be repeated"),
                            Takes::values};
inline constexpr Option cast{"cast", phrase("FIELD=A,B,C"),
                             phrase("Give the first people these values; may be repeated"), Takes::values};
inline constexpr Option reroll{
    "reroll", phrase("FIELD"),
    phrase("Roll a field or 'attributes' again, or with 3.FIELD only at index 3; may be repeated"),
    Takes::values};
inline constexpr Option ties = flag("ties", phrase("Tie each person to an earlier one"));

}  // namespace town_options

SheetNeeds sheet_needs_of(Arguments& arguments, Language language);

/// Without --count, the batch grows to take in the whole cast.
TownChoices town_choices_of(Arguments& arguments, Context& context, BatchOptions& options);

}  // namespace rpgtool::commands
