#pragma once

#include "dungeon/level_graph.hpp"
#include "stock/key.hpp"

namespace rpgtool {

/// Where the party would go.
struct Trip {
    std::string way;  ///< The first letter of each step's side.
    /// A door that it cannot open or has not found. The way then leads only as far as that.
    const Door* barred_by = nullptr;
    std::vector<int> new_chambers = {};  ///< Those that it has not seen before, and passes through.
};

/// Knows the ways from where a party stands. A secret door that it has not found is a wall to it.
class Pathfinder {
public:
    /// Locks hold only on a level that is being walked: to one who explores, they are a matter for the table.
    Pathfinder(const KeyedLevel& level, Point party) : level_(level), ways_(level), party_(party) {}

    [[nodiscard]] const LevelGraph& ways() const { return ways_; }
    [[nodiscard]] Point party() const { return party_; }
    /// Of its chamber or its block of corridor.
    [[nodiscard]] std::vector<Edge> exits() const { return exits_at(party_); }
    /// The first, second and so on of that side. Throws InputError if there is none.
    [[nodiscard]] Edge exit_toward(Side side, int which) const;

    /// As far as the next chamber, door, fork, stairs or dead end. Something must have been dug beyond the
    /// exit.
    [[nodiscard]] Trip trip_through(Edge exit) const;
    /// To the chamber or corridor that has this block, by what the party has seen if it can.
    [[nodiscard]] Trip trip_to(Point goal) const;

    /// Numbers of doors: here, and in the stretches of passage from here where the party would never stop.
    [[nodiscard]] std::vector<std::size_t> secret_doors() const;
    [[nodiscard]] std::vector<std::size_t> locked_doors() const;

private:
    [[nodiscard]] Fastening fastening_at(Edge edge) const;
    [[nodiscard]] bool is_barred(Edge edge) const;
    [[nodiscard]] std::vector<Edge> exits_at(Point at) const;
    /// The next step of a party that has just made this one, unless it stops.
    [[nodiscard]] std::optional<Edge> step_after(Edge step) const;
    [[nodiscard]] std::vector<Edge> steps_to(const std::function<bool(Point)>& is_goal) const;
    [[nodiscard]] Trip trip_by(const std::vector<Edge>& steps) const;

    const KeyedLevel& level_;
    LevelGraph ways_;
    Point party_;
};

}  // namespace rpgtool
