#pragma once

#include "render/dungeon.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

inline constexpr int least_foundry_grid_px = 20;

/// A picture and a scene for each level, and a journal. The scenes expect the folder to be copied into
/// Foundry's Data.
void write_foundry_folder(Context& context, const std::filesystem::path& folder, const Dungeon& dungeon,
                          const DungeonStyle& style, Language language);

}  // namespace rpgtool::commands
