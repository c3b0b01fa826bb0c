#pragma once

#include "options/arguments.hpp"
#include "rpgtool/dungeon/dungeon.hpp"

// The options that shape a dungeon.

namespace rpgtool::commands {

OptionGroup layout_group();
DungeonOptions layout_of(Arguments& arguments);

}  // namespace rpgtool::commands
