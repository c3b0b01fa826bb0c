#pragma once

#include <map>
#include <memory>

#include "adventure/plot.hpp"
#include "tree/tree.hpp"

// One move of a game, with all that is needed to make it again.

namespace rpgtool {

/// The keys that a user has added to a save, kept so that they can be written back. Each list is filed under
/// the path of the object that held it, such as "/chambers/2".
using UserKeys = std::map<std::string, std::vector<Tree>>;

/// `start` begins exploring, and `whole` digs every level at once; one of the two is the first move. `enter`
/// begins a walk. `reroll` gives chambers new contents, or the dungeon a new title.
enum class Action { start, whole, explore, piece, dig, note, down, up, enter, walk, search, unlock, reroll };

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
        {Action::enter, "enter"},
        {Action::walk, "walk"},
        {Action::search, "search"},
        {Action::unlock, "unlock"},
        {Action::reroll, "reroll"},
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

    struct PlottedLevel {
        std::vector<Door> hung;  ///< The doors that were not there when it was dug.
        LevelPlot plot;
    };
    struct RerolledLevel : PlottedLevel {
        int level = 0;
    };
    struct Adventure {
        Plot plot;
        std::vector<PlottedLevel> levels;
    };

    std::optional<std::string> title;
    std::vector<Room> rooms;
    std::vector<Lock> locks;
    std::shared_ptr<Adventure> adventure;        ///< Only a first move has one.
    std::vector<RerolledLevel> rerolled_levels;  ///< Of an adventure.
};

struct Move {
    Action action = Action::explore;
    int exit = 0;  ///< From 1.
    BlockKind piece = BlockKind::dead_end;
    std::string text;                 ///< A note; or a walk, as the first letter of each step's side.
    std::vector<std::size_t> opened;  ///< The doors that a search found, or that were unlocked.

    bool by_player = false;  ///< It was made at the players' own prompt, where it can be undone too.

    // Filled in by playing it.
    std::string dice;  ///< The layout's d6, a digit each.
    Stocked stocked;
    std::vector<std::string> typed;  ///< The faces that it took from a typed list, for undo to give back.
    UserKeys user_keys;

    // These are not saved.
    std::vector<std::size_t> solid_walls;  ///< Which of its dice, from 0, only left a wall solid.
    std::uint64_t serial = 0;              ///< No other move of the game has had it, undone ones included.
};

}  // namespace rpgtool
