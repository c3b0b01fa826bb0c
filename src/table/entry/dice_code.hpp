#pragma once

#include "table/entry/parse.hpp"

// The code spans of Obsidian's Dice Roller plugin, without their backticks.

namespace rpgtool {

bool is_dice_code(std::string_view code);
DiceCode parse_dice_code(std::string_view code);

}  // namespace rpgtool
