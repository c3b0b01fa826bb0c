#pragma once

#include "render/map/picture.hpp"
#include "render/map/text.hpp"
#include "stock/key.hpp"

namespace rpgtool {

struct DungeonStyle {
    View view = View::gm;
    Charset charset = Charset::unicode;
    int grid_px = default_grid_px;
    bool numbered_levels = false;
};

/// Whether a file of this format holds one level only.
constexpr bool is_picture(Format format) {
    return format == Format::svg || format == Format::png || format == Format::uvtt;
}

/// The dungeon as `view` may see it. A tabletop file keeps the hidden rooms, since its walls do the hiding.
Dungeon seen_by(View view, Format format, Dungeon dungeon);

/// In any format. HTML needs `close_html` after the last.
void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style, const Stamp& stamp);

void write_dungeon_json(Buffer& out, const Dungeon& dungeon, const Stamp& stamp);
/// Each row of squares in turn: '#' for rock and '.' for floor.
void for_each_grid_row(const Plan& plan, const std::function<void(std::string_view)>& visit);

/// One chamber of a level's key, or a place with a note.
struct KeyEntry {
    std::optional<int> chamber;
    std::string heading;
    std::string impression;
    std::vector<std::pair<std::string, std::string>> facts;
};

std::vector<KeyEntry> level_key(const KeyedLevel& level, Language language);
void write_key_entry(const Page& page, const KeyEntry& entry);
/// The map, its legend and the key.
void write_level_text(const Page& page, const KeyedLevel& level, const TextMapStyle& style);

}  // namespace rpgtool
