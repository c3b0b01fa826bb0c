#pragma once

#include "rpgtool/dungeon/dungeon.hpp"
#include "run/output.hpp"
#include "run/stocking.hpp"
#include "run/towns.hpp"

// What the two halves of `dungeon` share: rolling whole dungeons, and a game that is explored, walked or
// kept.

namespace rpgtool::commands {

inline constexpr Option explore_option =
    flag("explore", phrase("Roll as the party walks, an exit at a time"));
inline constexpr Option save_option{"save", phrase("FILE"), phrase("Keep the dungeon here, after every step"),
                                    Takes::input_file};

DungeonOptions layout_of(Arguments& arguments);

Destination dungeon_destination(Arguments& arguments, Context& context);

/// With --explore, --walk, --save or --load.
void play_crawl(Arguments& arguments, Context& context);

}  // namespace rpgtool::commands
