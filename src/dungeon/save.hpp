#pragma once

#include "dungeon/game.hpp"
#include "text/files.hpp"
#include "text/language.hpp"

namespace rpgtool {

/// Of the save file and of the dungeon's JSON record.
inline constexpr int dungeon_format = 1;

/// All that a game needs to go on as it was, besides its moves.
struct GameSetup {
    std::optional<std::string> seed;
    std::uint64_t index = 0;
    std::optional<std::string> faces;  ///< What is left of a typed list, or "ask".
    Language language = Language::english;
    bool stock = false;
    std::optional<std::string> tables;
};

struct SavedGame {
    GameSetup setup;
    Game game;
};

/// See docs/exploring.md for the format.
std::string save_text(const GameSetup& setup, const Game& game);
/// Throws InputError, with `name`, for a file that is damaged or from a newer release.
SavedGame parse_save(std::string_view text, std::string_view name);
SavedGame load_save(Files& files, const std::filesystem::path& path);
/// Whether the file is a save, even a damaged or newer one.
bool is_save(Files& files, const std::filesystem::path& path);

}  // namespace rpgtool
