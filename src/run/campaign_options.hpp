#pragma once

#include "options/arguments.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

inline constexpr Option campaign_option{"campaign", phrase("FILE"),
                                        phrase("The campaign file, if not the nearest rpgtool.toml"),
                                        Takes::input_file};
inline constexpr Option people_option{
    "people", phrase("FILE"),
    phrase("More people: a spreadsheet, what npc wrote, or a folder of notes; may be repeated"),
    Takes::input_files};
inline constexpr Option as_option{
    "as", phrase("WHO"), phrase("Roll with this person's values; or for each of ana,piers, a group or all")};

/// Gives the context its campaign, and the defaults that this has.
void open_campaign(Arguments& arguments, Context& context);

}  // namespace rpgtool::commands
