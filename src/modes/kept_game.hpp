#pragma once

#include "campaign/history/history.hpp"
#include "game/save_file.hpp"
#include "run/dice.hpp"
#include "run/stocking.hpp"

namespace rpgtool::commands {

/// A dungeon in play. It keeps its moves, its dice, its save and the campaign's history in step.
class KeptGame {
public:
    /// The dice are those of `choice`, and `view` is whose prompt it is.
    KeptGame(Context& context, SavedGame saved, SaveFile file, Stocking stocking, const DiceChoice& choice,
             Explain explain, View view);

    [[nodiscard]] const Game& game() const { return saved_.game; }
    [[nodiscard]] Dice& dice() { return dice_; }
    [[nodiscard]] Provenance provenance() { return dice_.provenance(saved_.setup.index); }
    /// Whether the history means this game by that name.
    [[nodiscard]] bool is_called(const std::string& save) const {
        return std::ranges::count(names_, save) > 0;
    }

    [[nodiscard]] bool came_with_moves_not_in(const History& history) const;

    // Before any prompt. If the command then fails, the save is as it was.

    /// Makes a game's first move.
    void begin(Action action);
    void revise(const Revision& revision);
    /// From now on the game is kept in this file, which must be new.
    void start_keeping_in(const std::filesystem::path& path);
    void save_or_fail();
    /// The next `flush` tells the history of it.
    void note_last_move() { unnoted_.push_back({game().moves().size()}); }

    // At a prompt. For a person each of these is saved at once, and for a pipe by `flush`.

    /// The layout's dice go through `layout_dice`, which must take them from `dice()`.
    void play(Move move, Rng& layout_dice);
    Action undo();
    /// A die of the game's that is part of no move.
    int roll_aside(int sides, Words purpose);

    /// Writes what has not been written: to the save or else a rescue file, and then to the ledger.
    void flush();
    /// Saves a game that is in no file to a new one.
    void rescue_if_in_no_file();
    /// Throws SystemError unless all the game is where it was meant to be kept.
    void check_kept();

private:
    /// A move, or its undo, that the history is to hear of once the save has it.
    struct Unnoted {
        std::size_t move = 0;
        bool is_undone = false;
    };

    void name_after_its_file();
    /// `take_back` undoes the change, if another program's moves are in the file and a person can be told so.
    void save_change(const std::function<void()>& take_back);
    /// Gives the reason if it could not.
    std::optional<Message> try_to_save();
    void rescue_after(const Message& failure);
    void rescue();
    void give_back_dice(const Move& move);
    void start_next_move();
    void note_faces_left();

    Context& context_;
    SavedGame saved_;
    SaveFile file_;
    Stocking stocking_;
    Dice dice_;
    View view_;
    std::vector<std::string> names_;  ///< In the history, the latest last. A rescue gives it a new one.
    std::vector<Unnoted> unnoted_;
    std::deque<std::string> faces_before_move_;  ///< The typed list, to tell what a move took from it.
    std::vector<std::size_t> explained_before_;  ///< The recorder's size before each move.
    std::size_t loaded_moves_ = game().move_to_undo().value_or(0);
    std::uint64_t rolls_aside_ = 0;
    bool is_unsaved_ = false;  ///< The last change is not in its file.
    bool is_changed_by_another_ = false;
    std::optional<std::filesystem::path> abandoned_;  ///< The save that had to be given up for a rescue file.
};

[[noreturn]] void refuse_existing_save(const std::filesystem::path& path);

}  // namespace rpgtool::commands
