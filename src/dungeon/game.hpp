#pragma once

#include "dungeon/dig.hpp"
#include "dungeon/stock.hpp"

namespace rpgtool {

inline constexpr int max_game_levels = 1000;

/// `start` begins exploring, and `whole` digs every level at once; one of the two is the first move.
enum class Action { start, whole, explore, piece, dig, note, down, up };

inline std::span<const Named<Action>> rows_for(Action) {
    static constexpr auto rows = std::to_array<Named<Action>>({
        {Action::start, "start"},
        {Action::whole, "whole"},
        {Action::explore, "explore"},
        {Action::piece, "piece"},
        {Action::dig, "dig"},
        {Action::note, "note"},
        {Action::down, "down"},
        {Action::up, "up"},
    });
    return rows;
}

/// What stocking gave. It is kept, and not rolled again, since tables change.
struct Stocked {
    struct Room {
        int level = 0;
        int chamber = 0;
        Contents contents;
    };
    struct Lock {
        int level = 0;
        std::size_t door = 0;
        Fastening fastening = Fastening::none;
    };

    std::optional<std::string> title;
    std::vector<Room> rooms;
    std::vector<Lock> locks;
};

struct Move {
    Action action = Action::explore;
    int exit = 0;  ///< From 1.
    BlockKind piece = BlockKind::dead_end;
    std::string text;

    // Filled in by playing it.
    std::string dice;  ///< The layout's d6, a digit each.
    Stocked stocked;
    std::vector<std::string> typed;  ///< The faces that it took from a typed list, for undo to give back.
};

/// What a move rolls with. The stocking's dice are apart, so that they can be kept from the players.
struct GameDice {
    Rng& layout;
    Rng& stocking;
    const Stocker* stocker = nullptr;
};

/// A dungeon as the moves that made it. To undo or to load is to play the moves again with the dice that they
/// kept.
class Game {
public:
    /// Throws InputError if the moves do not make a game.
    explicit Game(const DungeonOptions& options, std::vector<Move> moves = {});

    /// Throws InputError, and changes nothing, if the move cannot be made.
    Move& play(Move move, GameDice dice);
    Move undo();

    [[nodiscard]] const DungeonOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] Dungeon dungeon() const;
    /// The level that the party is on, and where.
    [[nodiscard]] KeyedLevel level() const { return keyed(here_); }
    [[nodiscard]] Point party() const { return party_; }
    [[nodiscard]] bool is_level_full() const { return diggers_[here_].site().room() <= 0; }
    /// From 1, oldest first.
    [[nodiscard]] Edge exit_numbered(int number) const;

private:
    /// What the digger does not know of a level.
    struct Key {
        std::map<int, Contents> contents;
        std::vector<Note> notes;
    };

    /// `overruling` leaves out the last step too, for a `piece` that is about to take its place.
    enum class Replay { all, overruling };
    void replay(Replay mode);
    /// The `explore` move that a `piece` played after `count` moves would overrule.
    [[nodiscard]] const Move& overruled(std::size_t count) const;
    void apply(const Move& move, std::size_t position, Rng& rng);
    void step(const Move& rolled, const Move& move, Rng& rng);
    void check_room() const;
    /// Closes a level that is full, and gives it its stairs if there is nowhere left to find them.
    void settle(Rng& rng);
    void dig_exit(Rng& rng);
    void take_stairs(int to, Rng& rng);
    [[nodiscard]] Stocked roll_stock(const Move& move, std::size_t doors_before, GameDice dice) const;
    void record(const Stocked& stocked);
    [[nodiscard]] KeyedLevel keyed(std::size_t level) const;

    DungeonOptions options_;
    std::vector<Move> moves_;
    std::vector<Digger> diggers_;
    std::vector<Key> keys_;
    std::optional<std::string> title_;
    std::size_t here_ = 0;
    Point party_;
};

}  // namespace rpgtool
