#pragma once

#include "game/game.hpp"
#include "run/destination.hpp"

namespace rpgtool::commands {

/// The file of --show: what the party has seen of its level, in a frame that is as large for every level.
class SecondScreen {
public:
    /// Throws InputError if the file cannot be such a picture.
    SecondScreen(Context& context, const std::filesystem::path& path, std::optional<int> grid_px,
                 Language language);

    /// Throws InputError if the dungeon is too large for its picture.
    void check_size(const Game& game);
    void show(const Game& game);

private:
    [[nodiscard]] Box frame_for(const Game& game, int level);

    Context& context_;
    Destination destination_;
    int grid_px_;
    std::vector<Box> frames_;  ///< For each level.
};

}  // namespace rpgtool::commands
