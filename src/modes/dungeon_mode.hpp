#pragma once

#include "modes/kept_game.hpp"
#include "render/game.hpp"
#include "run/dungeon_output.hpp"
#include "run/mode.hpp"

namespace rpgtool::commands {

/// What exploring and walking share: the game and its page, the compass, notes and undo.
class DungeonMode : public Mode {
public:
    DungeonMode(ModeKind of_kind, Context& context, std::unique_ptr<KeptGame> game,
                std::unique_ptr<DungeonOutput> output);

    [[nodiscard]] PromptState& state() override;
    [[nodiscard]] std::string prompt() override { return opener.mode != nullptr ? "dungeon> " : "> "; }
    void flush() override;
    /// Writes the dungeon out, if that was asked for.
    void leave() override;
    [[nodiscard]] bool is_ended_by(const Message& error) override;
    /// However it ends, a game that was to be written out is in some file.
    Message abandon(const Message& error, std::uint64_t line) override;

    [[nodiscard]] const KeptGame& kept() const { return *kept_; }
    [[nodiscard]] const Game& game() const { return kept_->game(); }

    // Its verbs.

    /// `which` counts the exits of that side from 1.
    virtual void go(Side side, int which) = 0;
    /// The map, the remark and the party's place.
    virtual void look(const std::string& remark) = 0;
    virtual void show_map(const TypedLine& line) = 0;
    /// Makes the move, and shows what came of it.
    virtual void play(Move move) = 0;
    void note(std::string_view text);
    virtual Action undo() { return kept_->undo(); }

protected:
    /// " (seed a)", if the reader may know it.
    [[nodiscard]] std::string seed_remark() const;

    /// It is destroyed last, as the program may end with it.
    const std::unique_ptr<StopHeldOff> held_off_;
    const std::unique_ptr<KeptGame> kept_;
    const GameStyle style_;

private:
    [[nodiscard]] bool is_written_out() const;

    std::unique_ptr<DungeonOutput> output_;
    Output talk_;
    Dice own_dice_;  ///< These two are for players, and for a dungeon that no `play` has opened.
    PromptState own_state_{own_dice_};
};

/// In English or this language, or by its first letter.
std::optional<Side> side_named(std::string_view word, Language language);

}  // namespace rpgtool::commands
