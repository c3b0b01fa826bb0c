#pragma once

#include "dungeon/grid.hpp"

// What stands in a chamber, and so is drawn on its map.

namespace rpgtool {

enum class FurnitureKind {
    pillar,
    tomb,
    statue,
    table,
    rack,
    barrel,
    crate,
    bed,
    cage,
    bench,
    fire,
    cart,
    altar,
    well,
    seat,
    pit,
    wheel,
    water,
    shelves,
    rubble,
    rails,
    bones,
    trap
};

enum class Placement { in_the_open, by_a_wall, in_a_corner };

struct FurnitureRow {
    FurnitureKind id;
    std::string_view name;
    std::string_view several;  ///< Its plural in a theme, if there may be several.
    Phrase words;
    std::string_view sign;  ///< On a text map.
    Area largest;           ///< In squares, with the long side first.
    Placement placement;
};

std::span<const FurnitureRow> rows_for(FurnitureKind);

/// Furniture that a chamber's text mentions, before it is placed.
struct FurnitureRequest {
    FurnitureKind kind = FurnitureKind::table;
    bool is_several = false;
};

struct Furniture {
    FurnitureKind kind = FurnitureKind::table;
    int chamber = 0;
    Box squares;
};

/// Reads "tombs, altar". Throws InputError for a word that is no furniture.
std::vector<FurnitureRequest> furniture_named(std::string_view list);

}  // namespace rpgtool
