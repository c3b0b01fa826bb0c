#pragma once

#include "commands/destination.hpp"
#include "game/save.hpp"

// What the two halves of `dungeon` share: rolling whole dungeons, and a game that is explored or kept.

namespace rpgtool::commands {

inline constexpr Option stock_option = flag("stock", "Fill the chambers, and lock or hide a few doors");
inline constexpr Option theme_option{"theme", "NAME|FILE",
                                     "Stock it as a crypt, a mine or a temple, or from your own theme",
                                     Takes::input_file};
inline constexpr Option tables_option{
    "tables", "FILE", "Stock from your tables, in place of the built-in ones of the same names",
    Takes::input_file};
inline constexpr Option init_option{
    "init", "DIR", "Write the built-in stocking tables here, to start your own", Takes::folder};
inline constexpr Option explore_option = flag("explore", "Roll as the party walks, an exit at a time");
inline constexpr Option save_option{"save", "FILE", "Keep the dungeon here, after every step",
                                    Takes::input_file};
inline constexpr Option load_option{"load", "FILE", "Draw a saved dungeon, or with --explore go on with it",
                                    Takes::input_file};

Destination dungeon_destination(Arguments& arguments, Context& context);
void read_stocking(Arguments& arguments, GameSetup& setup);
/// Null if the dungeon is not to be stocked.
std::unique_ptr<Stocker> stocker_for(const GameSetup& setup, Context& context);

/// With --explore, --save or --load.
void play_game(Arguments& arguments, Context& context);

}  // namespace rpgtool::commands
