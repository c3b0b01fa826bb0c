#pragma once

#include "adventure/builder.hpp"
#include "dungeon/dig.hpp"
#include "game/move.hpp"
#include "game/player_view.hpp"
#include "stock/stock.hpp"

namespace rpgtool {

inline constexpr int max_game_levels = 1000;

/// What a move rolls with. The stocking's dice are apart, so that they can be kept from the players.
struct GameDice {
    Rng& layout;
    Rng& stocking;
    const Stocker* stocker = nullptr;
    AdventureBuilder* builder = nullptr;  ///< In place of a stocker.
};

/// A dungeon as the moves that made it. To load is to play the moves again with the dice that they kept.
class Game {
public:
    /// Throws InputError if the moves do not make a game.
    explicit Game(const DungeonOptions& options, std::vector<Move> moves = {});

    /// Changes nothing if it throws, as it does with InputError if the move cannot be made.
    Move& play(Move move, GameDice dice);
    /// Makes a move again that was played or undone, with the dice and the stocking that it kept.
    void replay(Move move);
    /// The number, from 1, of the move that `undo` would take back. None if there is nothing to undo.
    [[nodiscard]] std::optional<std::size_t> move_to_undo() const;
    Move undo();
    /// Makes a move of the title and the rerolled chambers in a changed copy of `dungeon()`.
    void revise(const Dungeon& revised);

    [[nodiscard]] const DungeonOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] Dungeon dungeon() const;
    [[nodiscard]] const std::optional<std::string>& title() const { return title_; }
    /// Null unless it is an adventure.
    [[nodiscard]] const Plot* plot() const;
    [[nodiscard]] bool is_being_walked() const { return !sightings_.empty(); }
    /// Each level that has been reached, without its exits.
    [[nodiscard]] std::vector<const Level*> layouts() const;

    /// The level that the party is on, with its key.
    [[nodiscard]] KeyedLevel level() const { return keyed(floors_[here_]); }
    /// The same as `view` may see it, and without the contents, which are slow to copy.
    [[nodiscard]] KeyedLevel map(View view) const;
    /// The party's place with its contents, and the blocks next to it.
    [[nodiscard]] KeyedLevel around_party() const;
    [[nodiscard]] Point party() const { return party_; }
    [[nodiscard]] bool is_level_full() const { return site().room() <= 0; }

    /// Exits are numbered from 1, oldest first, among those that `view` can see.
    [[nodiscard]] Edge exit_numbered(int number, View view = View::gm) const;
    /// The game master's number for that exit, which is what a move holds.
    [[nodiscard]] int true_exit_number(int number, View view) const;

private:
    struct Floor {
        Digger digger;
        LevelContents contents = {};
        std::vector<Note> notes = {};
        LevelPlot plot = {};
        Explored explored = {};
    };

    /// A block that was seen, or a door that was opened.
    template <class Thing>
    struct OnFloor {
        std::size_t floor = 0;
        Thing thing;
    };

    /// How things stood before a move other than a note.
    struct Before {
        std::size_t floors = 0;
        std::size_t here = 0;
        Point party;
        std::optional<std::string> title;
        std::size_t sightings = 0;
        std::size_t openings = 0;
        Digger::Checkpoint digger = {};
    };

    [[nodiscard]] const DigSite& site() const { return floors_[here_].digger.site(); }
    [[nodiscard]] KeyedLevel keyed(const Floor& floor) const;
    [[nodiscard]] Explored explored_on(const Floor& floor) const;

    // moves.cpp
    /// Has `work` make the move, in place of the last step if it overrules that.
    Move& make(Move move, const std::function<void(Move&)>& work);
    Move undo_reroll(std::size_t index);
    void remember();
    void take_back();
    void repeat(const Move& move);
    /// The last move that was no note, again.
    void repeat_last_step();
    /// The move that a `piece` would now overrule, which must be an `explore`.
    [[nodiscard]] const Move& overruled() const;
    void check_something_to_overrule() const;

    // game.cpp
    void apply(const Move& move, Rng& rng);
    void step(const Move& move, Rng& rng);
    void check_room() const;
    /// Closes a level that is full, and gives it its stairs if there is nowhere left to find them.
    void settle(Rng& rng);
    void dig_exit(Rng& rng);
    void take_stairs(int to, Rng& rng);

    // walking.cpp
    void enter();
    void walk(std::string_view way);
    void open(const std::vector<std::size_t>& doors);
    /// The party sees its block, or the whole of its chamber.
    void look_round();

    // stocking.cpp
    Stocked roll_stock(Action action, std::size_t doors_before, GameDice dice);
    Stocked roll_adventure(AdventureBuilder& builder, Rng& rng);
    void restock(const Stocked& stocked);
    void take_plot(const Stocked::Adventure& adventure);

    DungeonOptions options_;
    std::vector<Move> moves_;
    std::vector<Before> befores_;  ///< For each move that still shapes the dungeon.
    std::uint64_t moves_made_ = 0;

    std::vector<Floor> floors_;
    std::optional<std::string> title_;
    std::size_t here_ = 0;
    Point party_;
    std::vector<OnFloor<Point>> sightings_;  ///< This and the next are in order, for undo.
    std::vector<OnFloor<Edge>> openings_;
};

}  // namespace rpgtool
