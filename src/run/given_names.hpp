#pragma once

#include "notation/parse.hpp"
#include "options/arguments.hpp"

// Names that get their values from options.

namespace rpgtool::commands {

inline constexpr Option give_option{
    "set", phrase("NAME=N"), phrase("Give a name a value, as in 'd20+dex' --set dex=3"), Takes::values};
inline constexpr Option vary_option{
    "vary", phrase("NAME=A..B"),
    phrase("With --odds: ask for each value of a name, as in n=1..12 or n=2,4,8")};

/// Adds those of --set, in place of any that have the same names.
void read_given(Arguments& arguments, std::vector<GivenName>& given);
/// Each NAME=VALUE of an option that takes any text. `example` is like "level=3".
std::vector<std::pair<std::string, std::string>> read_settings(Arguments& arguments, const Option& option,
                                                               std::string_view example);
/// The name of --vary with each of its values, or nothing.
std::vector<GivenName> read_varied(Arguments& arguments, const std::vector<GivenName>& given);

}  // namespace rpgtool::commands
