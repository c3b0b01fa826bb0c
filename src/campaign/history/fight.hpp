#pragma once

#include "campaign/person.hpp"
#include "messages/names.hpp"

// A fight, as the history has it. Each step holds what came of it, and so reads the same whatever has become
// of the game's file or the bestiary.

namespace rpgtool {

inline constexpr std::size_t max_fighters = 200;

struct Fighter {
    std::string name;
    std::size_t side = 0;        ///< From 0.
    std::size_t rolls_with = 0;  ///< The first of those who share their roll for initiative.
    std::int64_t initiative = 0;
    std::int64_t health_on_joining = 0;
    bool is_hidden = false;
    bool has_left = false;  ///< They keep their place, at which conditions may still end.

    bool left_when_down = false;

    // These are for a copy.

    std::optional<std::size_t> creature = {};
    int copy_number = 0;
    std::optional<std::pair<std::string, std::int64_t>> rolled_health = {};  ///< With its key.
};

/// Whose turn it is.
struct Turns {
    std::vector<std::size_t> order;  ///< Fighters, by their numbers.
    std::size_t place = 0;
    int round = 1;

    [[nodiscard]] std::size_t fighter() const { return order[place]; }
};

/// How much of their turn an action takes, when it is typed for whoever has it.
enum class PartOfTurn { none, one_attack, all };

inline std::span<const Named<PartOfTurn>> rows_for(PartOfTurn) {
    static constexpr auto rows = std::to_array<Named<PartOfTurn>>(
        {{PartOfTurn::none, "none"}, {PartOfTurn::one_attack, "attack"}, {PartOfTurn::all, "all"}});
    return rows;
}

/// How a fight stands, or how it ended.
struct FightSummary {
    std::vector<std::string> sides;     ///< Who is on each, such as "2 × Rat, Bone Hound".
    std::optional<std::size_t> winner;  ///< From 0.
    int rounds = 0;
    std::vector<std::string> down = {};
};

/// A chamber of an adventure, or a row of a level's wanderers.
struct EncounterAt {
    int level = 0;
    int chamber = 0;   ///< Its id, or 0.
    int wanderer = 0;  ///< From 1, or 0.
};

/// The adventure whose foes are in a fight, and which is to remember their dead.
struct FightOrigin {
    std::string save;   ///< From the ledger's folder. Empty if it has none.
    std::string check;  ///< A digest of the story and the foes, which tells them from others in that place.
    EncounterAt at;
};

struct FightStep {
    enum class Kind { start, add, remove, move, next, automatic, end };

    Kind kind = Kind::next;
    Turns turns = {};                            ///< Its order is empty if that is as it was.
    std::vector<std::int64_t> initiatives = {};  ///< Of all the fighters, with a new order.
    std::vector<Person> creatures = {};
    std::vector<Fighter> joined = {};
    std::vector<std::size_t> left = {};
    std::optional<FightSummary> summary = {};  ///< Of one that ends.
    std::vector<std::size_t> left_when_down = {};
    std::optional<FightOrigin> origin = {};  ///< Of one that starts.

    [[nodiscard]] bool is_a_turn() const { return kind == Kind::next || kind == Kind::automatic; }
};

inline std::span<const Named<FightStep::Kind>> rows_for(FightStep::Kind) {
    using enum FightStep::Kind;
    static constexpr auto rows = std::to_array<Named<FightStep::Kind>>({{start, "start"},
                                                                        {add, "add"},
                                                                        {remove, "remove"},
                                                                        {move, "move"},
                                                                        {next, "next"},
                                                                        {automatic, "auto"},
                                                                        {end, "end"}});
    return rows;
}

struct Fight {
    std::vector<Person> creatures;
    std::vector<Fighter> fighters;  ///< In the order written.
    Turns turns;
    std::size_t attacks_made = 0;  ///< In this turn. It may be more than they have.
    std::string last_event;        ///< Its id.
    std::optional<FightOrigin> origin;

    /// Passes over a step that does not fit, as after two ledgers were merged.
    void take(const FightStep& step);
    void take(PartOfTurn part);
    /// A new copy, for a fighter who is one.
    [[nodiscard]] Person copy_for(const Fighter& fighter) const;
    /// Such as "2 × Rat, Bone Hound", for each side.
    [[nodiscard]] std::vector<std::string> sides() const;
};

class Json;
class TreeReader;
struct Tree;

void write_creature(Json& json, const Person& creature);
Person creature_from(const Tree& record, const TreeReader& in);

void write_fight_step(Json& json, const FightStep& step);
FightStep fight_step_from(const Tree& record, const TreeReader& in);

}  // namespace rpgtool
