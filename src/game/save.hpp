#pragma once

#include "files/files.hpp"
#include "game/game.hpp"
#include "messages/language.hpp"
#include "rng/typed.hpp"

// The save file; docs/exploring.md has its format.

namespace rpgtool {

inline constexpr int newest_save_format = 3;

inline constexpr std::size_t max_save_mebibytes = 128;  // A million stocked blocks fit.

/// All that a game needs to go on as it was, besides its moves.
struct GameSetup {
    std::optional<std::string> seed;
    std::uint64_t index = 0;
    std::optional<RealDice> faces;  ///< Of a list, what is left.
    Language language = Language::english;
    bool stock = false;
    /// Paths are absolute in a game, and from its save's folder in the file.
    std::optional<std::string> tables;
    std::optional<std::string> theme;  ///< A path, or a built-in theme's name.
    bool adventure = false;
    UserKeys user_keys;                 ///< Those outside the moves.
    std::optional<std::string> folder;  ///< Where the save was written, if it has paths.

    [[nodiscard]] ThemeChoice theme_choice() const { return {theme, tables}; }
};

struct SavedGame {
    GameSetup setup;
    Game game;
};

/// Writes the saves of one game. It keeps the moves' text, as a game is saved again after every move.
class SaveWriter {
public:
    std::string text(const GameSetup& setup, const Game& game);

private:
    struct WrittenMove {
        std::uint64_t serial = 0;
        std::size_t end = 0;  ///< Of its text.
    };
    std::string moves_text_;
    std::vector<WrittenMove> written_;
};

/// Throws InputError, with `name`, for a file that is damaged or from a newer release.
SavedGame parse_save(std::string_view text, std::string_view name);

/// Whether the file is a save, even a damaged or newer one.
bool is_save(Files& files, const std::filesystem::path& path);

}  // namespace rpgtool
