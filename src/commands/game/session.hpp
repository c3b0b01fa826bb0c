#pragma once

#include "commands/dice.hpp"
#include "commands/stocking.hpp"
#include "game/keeper.hpp"

namespace rpgtool::commands {

/// A game in play: its moves are rolled with these dice, and each is saved as it is made.
class Session {
public:
    Session(Context& context, SavedGame saved, Keeper& keeper, Dice& dice, const Stocking& stocking,
            View view)
        : context_(context),
          saved_(std::move(saved)),
          keeper_(keeper),
          dice_(dice),
          stocking_(stocking),
          view_(view) {
        start_next_move();
    }

    [[nodiscard]] const Game& game() const { return saved_.game; }
    [[nodiscard]] Dice& dice() { return dice_; }
    [[nodiscard]] Provenance provenance() { return dice_.provenance(saved_.setup.index); }

    /// Makes a game's first move.
    void begin(Action action);
    /// Changes the game, but not its file: `start_keeping_in` or `keep` does that.
    void revise(const Revision& revision);
    /// Saves the game as it stands.
    void keep();
    /// From now on the game is kept in this file, which must be new.
    void start_keeping_in(const std::filesystem::path& path);

    /// The layout's dice go through `layout_dice`, which must take them from `dice()`.
    void play(Move move, Rng& layout_dice);
    Action undo();
    /// A die of the game's that is part of no move.
    int roll_aside(int sides, Words purpose);

    [[nodiscard]] bool has_unsaved_moves() const { return unsaved_; }
    /// Saves a game that is in no file, or not all of it, to a new one.
    void rescue();
    /// Throws, though not InputError, unless all the game is where it was meant to be kept.
    void check_kept();

private:
    /// `take_back` undoes the change, if another program's moves are in the file and a person can be told so.
    void save(const std::function<void()>& take_back);
    void give_back_dice(const Move& move);
    void start_next_move();
    void note_faces_left();

    Context& context_;
    SavedGame saved_;
    Keeper& keeper_;
    Dice& dice_;
    const Stocking& stocking_;
    View view_;
    std::deque<std::string> faces_before_move_;  ///< The typed list, to tell what a move took from it.
    std::vector<std::size_t> explained_before_;  ///< The recorder's size before each move.
    std::uint64_t rolls_aside_ = 0;
    bool unsaved_ = false;                            ///< The last change is in no file.
    std::optional<std::filesystem::path> abandoned_;  ///< The save that had to be given up for a rescue file.
};

[[noreturn]] void refuse_existing_save(const std::filesystem::path& path);

}  // namespace rpgtool::commands
