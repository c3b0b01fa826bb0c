#pragma once

#include "adventure/plot.hpp"
#include "render/map/picture.hpp"
#include "render/map/text.hpp"
#include "render/stamp.hpp"

namespace rpgtool {

struct DungeonStyle {
    Charset charset = Charset::unicode;
    int grid_px = 0;
    bool numbered_levels = false;
};

/// In any format. All that is in it is shown: see player_view.
void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style, const Stamp& stamp);

void write_dungeon_json(Buffer& out, const Dungeon& dungeon, const Stamp& stamp);
/// Each row of squares in turn: '#' for rock and '.' for floor.
void for_each_grid_row(const Plan& plan, const std::function<void(std::string_view)>& visit);

/// An entry for each chamber, and for each place in a corridor that has a note.
Key level_key(const KeyedLevel& level, Language language);

}  // namespace rpgtool
