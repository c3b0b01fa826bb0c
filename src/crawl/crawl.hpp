#pragma once

#include <map>
#include <memory>

#include "adventure/builder.hpp"
#include "campaign/history/fight.hpp"
#include "crawl/player_view.hpp"
#include "dungeon/dig.hpp"
#include "stock/stock.hpp"
#include "tree/tree.hpp"

namespace rpgtool {

/// The keys that a user has added to a save, kept so that they can be written back. Each list is filed under
/// the path of the object that held it, such as "/chambers/2".
using UserKeys = std::map<std::string, std::vector<Tree>>;

/// `start` begins exploring, and `whole` digs every level at once; one of the two is the first move. `enter`
/// begins a walk. `reroll` gives chambers new contents or numbers, or the dungeon a new title. `fight` is the
/// end of one.
enum class MoveKind {
    start,
    whole,
    explore,
    piece,
    dig,
    note,
    down,
    up,
    enter,
    walk,
    search,
    unlock,
    reroll,
    fight,
    take
};

inline std::span<const Named<MoveKind>> rows_for(MoveKind) {
    static constexpr auto rows = std::to_array<Named<MoveKind>>({
        {MoveKind::start, "start"},
        {MoveKind::whole, "whole"},
        {MoveKind::explore, "explore"},
        {MoveKind::piece, "piece"},
        {MoveKind::dig, "dig"},
        {MoveKind::note, "note"},
        {MoveKind::down, "down"},
        {MoveKind::up, "up"},
        {MoveKind::enter, "enter"},
        {MoveKind::walk, "walk"},
        {MoveKind::search, "search"},
        {MoveKind::unlock, "unlock"},
        {MoveKind::reroll, "reroll"},
        {MoveKind::fight, "fight"},
        {MoveKind::take, "take"},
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
    Scenery scenery = Scenery::plain;  ///< That of the first move holds.
    std::vector<Room> rooms;
    std::vector<Lock> locks;
    std::shared_ptr<Adventure> adventure;        ///< Only a first move has one.
    std::vector<RerolledLevel> rerolled_levels;  ///< Of an adventure.
    std::optional<FittedParty> fitted_to;        ///< If its foes have been fitted afresh.
};

/// One move of a crawl, with all that is needed to make it again.
struct Move {
    MoveKind action = MoveKind::explore;
    int exit = 0;  ///< From 1.
    BlockKind piece = BlockKind::dead_end;
    std::string text;  ///< A note; who takes a treasure; or a walk, as the first letter of each step's side.
    std::vector<std::size_t> opened;  ///< The doors that a search found, or that were unlocked.

    bool by_player = false;  ///< It was made at the players' own prompt, where it can be undone too.

    // These are for a fight and for a treasure that is taken.
    EncounterAt at;
    std::vector<int> dead;  ///< Of each of the foes, in all.
    std::string event;      ///< The id of the one in the campaign's history that stands or falls with it.

    // Filled in by playing it.
    std::string dice;  ///< The layout's d6, a digit each.
    Stocked stocked;
    std::vector<std::string> typed;  ///< The faces that it took from a typed list, for undo to give back.
    UserKeys user_keys;

    // These are not saved.
    std::vector<std::size_t> solid_walls;  ///< Which of its dice, from 0, only left a wall solid.
    std::uint64_t serial = 0;              ///< No other move of the crawl has had it, undone ones included.
};

inline constexpr int max_crawl_levels = 1000;

/// What a move rolls with. The stocking's dice are apart, so that they can be kept from the players.
struct CrawlDice {
    Rng& layout;
    Rng& stocking;
    const Stocker* stocker = nullptr;
    AdventureBuilder* builder = nullptr;  ///< In place of a stocker.
};

/// A dungeon as the moves that made it. To load is to play the moves again with the dice that they kept.
class Crawl {
public:
    /// Throws InputError if the moves do not make a crawl.
    explicit Crawl(const DungeonOptions& options, std::vector<Move> moves = {});

    /// Changes nothing if it throws, as it does with InputError if the move cannot be made.
    Move& play(Move move, CrawlDice dice);
    /// Makes a move again that was played or undone, with the dice and the stocking that it kept.
    void replay(Move move);
    /// The number, from 1, of the move that `undo` would take back. None if there is nothing to undo.
    [[nodiscard]] std::optional<std::size_t> move_to_undo() const;
    Move undo();
    enum class Foes { as_they_were, fitted_afresh };
    /// Makes a move of the title and the rerolled chambers in a changed copy of `dungeon()`.
    void revise(const Dungeon& revised, Foes foes);

    [[nodiscard]] const DungeonOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] Dungeon dungeon() const;
    [[nodiscard]] const std::optional<std::string>& title() const { return title_; }
    /// Null unless it is an adventure.
    [[nodiscard]] const Plot* plot() const { return plot_ ? &*plot_ : nullptr; }
    /// Null if there is no such place.
    [[nodiscard]] const Encounter* encounter_at(EncounterAt at) const;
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
    /// The numbers of the party's level and chamber. The second is 0 in a passage.
    [[nodiscard]] std::pair<int, int> level_and_chamber() const;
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
    [[nodiscard]] KeyedLevel without_contents(const Floor& floor) const;

    // moves.cpp
    /// Has `work` make the move, in place of the last step if it overrules that.
    Move& make(Move move, const std::function<void(Move&)>& work);
    Move undo_by_replaying(std::size_t index);
    void remember();
    void take_back();
    void repeat(const Move& move);
    /// The last move that was no note, again.
    void repeat_last_step();
    /// The move that a `piece` would now overrule, which must be an `explore`.
    [[nodiscard]] const Move& overruled() const;

    // crawl.cpp
    void apply(const Move& move, Rng& rng);
    void step(const Move& move, Rng& rng);
    void check_room() const;
    /// Closes a level that is full, and gives it its stairs if there is nowhere left to find them.
    void settle(Rng& rng);
    void dig_exit(Rng& rng);
    void take_stairs(int to, Rng& rng);
    void enter();
    void walk(std::string_view way);
    void open(const std::vector<std::size_t>& doors);
    /// The party sees its block, or the whole of its chamber.
    void look_round();

    // stocking.cpp
    Stocked roll_stock(MoveKind action, std::size_t doors_before, CrawlDice dice);
    Stocked roll_adventure(AdventureBuilder& builder, Rng& rng);
    void restock(const Stocked& stocked);
    void mark_dead(const Move& move);
    void mark_taken(const Move& move);
    void take_plot(const Stocked::Adventure& adventure);

    DungeonOptions options_;
    std::vector<Move> moves_;
    std::vector<Before> befores_;  ///< For each move that still shapes the dungeon.
    std::uint64_t moves_made_ = 0;

    std::vector<Floor> floors_;
    std::optional<std::string> title_;
    std::optional<Plot> plot_;
    std::size_t here_ = 0;
    Point party_;
    std::vector<OnFloor<Point>> sightings_;  ///< This and the next are in order, for undo.
    std::vector<OnFloor<Edge>> openings_;
};

}  // namespace rpgtool
