#pragma once

#include "adventure/plot.hpp"
#include "render/dungeon_key.hpp"
#include "render/map/picture.hpp"
#include "render/map/text.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

struct DungeonStyle {
    Charset charset = Charset::unicode;
    int grid_px = 0;
    bool numbered_levels = false;
    bool has_cover = true;  ///< Only an adventure has one.
};

/// Writes all that the dungeon holds, so for players pass it through `player_view` first.
void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                   const Provenance& provenance);

/// `seed` is as one would type it.
Caption caption_of(const Dungeon& dungeon, const Level& level, const DungeonStyle& style,
                   const std::string& seed, Language language);

void write_dungeon_json(Json& json, const Dungeon& dungeon, const Provenance& provenance);
/// Each row of squares in turn: '#' for rock and '.' for floor.
void for_each_grid_row(const FloorPlan& plan, const std::function<void(std::string_view)>& visit);

/// An adventure's first page: its premise, villain, factions and rumours.
Section cover_of(const Plot& plot, const std::string& title, Language language);
/// The rumour, whether it is true, and the chamber that it is about.
std::string rumour_text(const Rumour& rumour, Language language);

// Documents for Foundry VTT's "Import Data", with every field of its version 12.

struct FoundryScene {
    std::string name;
    std::string picture;  ///< A path below Foundry's Data folder.
    int grid_px = 0;
    Language language = Language::english;
};

/// `level` is the game master's, as its doors say which are locked and secret.
void write_foundry_scene(Buffer& out, const KeyedLevel& level, const FoundryScene& scene);
/// A page for the plot, one for each level, and one for each chamber.
void write_foundry_journal(Buffer& out, const Dungeon& dungeon, const DungeonStyle& style, Language language);

}  // namespace rpgtool
