#pragma once

#include "cli/dice.hpp"
#include "render/dungeon.hpp"
#include "stock/player_view.hpp"

namespace rpgtool::cli {

OptionGroup layout_group();
OptionGroup map_group();

DungeonOptions layout_of(Arguments& arguments);

/// An explanation for the players leaves out the stocking.
inline Rng& stocking_dice(Dice& dice, View view) {
    return view == View::gm ? dice.rng() : dice.unrecorded();
}

/// How a dungeon is to be shown, and where.
struct Showing {
    Destination destination;
    DungeonStyle style;
    std::optional<int> only_level;
    View view = View::gm;

    /// `levels` is how many the dungeon is to have.
    static Showing from(Arguments& arguments, const Destination& destination, int levels);

    /// What is to be shown of it.
    [[nodiscard]] Dungeon of(Dungeon dungeon) const;
    /// Writes one dungeon; pictures of several levels go to a file each.
    void write(const Dungeon& dungeon, const Stamp& stamp) const;
};

}  // namespace rpgtool::cli
