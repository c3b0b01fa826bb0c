#pragma once

#include "cli/dungeon_options.hpp"
#include "game/save.hpp"
#include "render/explore.hpp"

namespace rpgtool::cli {

/// A game, its dice and the file that it is kept in.
class Session {
public:
    Session(SavedGame saved, Dice& dice, const Stocker* stocker, const GameStyle& style)
        : saved_(std::move(saved)), dice_(dice), stocker_(stocker), style_(style) {}

    /// From now on, the game is written here after every move.
    void keep_in(const std::filesystem::path& path);
    /// The same, in a file that is made now, and must be new.
    void start_keeping_in(const std::filesystem::path& path);
    /// Saves a game that has no file yet, rather than lose it.
    void rescue();
    /// Makes a game's first move.
    void begin(Action action);
    /// Takes commands from standard input until told to stop.
    void explore(const Page& page);

    [[nodiscard]] const Game& game() const { return saved_.game; }

private:
    /// False when it is time to stop.
    bool obey(const Page& page, std::string_view command, std::string_view rest);
    void play(const Page& page, Move move);
    void undo(const Page& page);
    /// Takes the last move, or one that failed, out of the explanation.
    void unexplain();
    void look(const Page& page, std::string_view exit);
    void save();
    void write_save(Buffer& out);

    SavedGame saved_;
    Dice& dice_;
    const Stocker* stocker_;
    GameStyle style_;
    std::vector<std::size_t> explained_before_;  ///< The recorder's size before each move.
    std::optional<std::filesystem::path> path_;
    std::string written_;
};

[[noreturn]] void refuse_existing_save(const std::filesystem::path& path);

}  // namespace rpgtool::cli
