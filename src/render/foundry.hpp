#pragma once

#include "render/dungeon.hpp"

// Documents for Foundry VTT's "Import Data", with every field of its version 12.

namespace rpgtool {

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
