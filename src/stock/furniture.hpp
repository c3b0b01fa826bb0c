#pragma once

#include "dungeon/grid.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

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

inline std::span<const FurnitureRow> rows_for(FurnitureKind) {
    using enum FurnitureKind;
    using enum Placement;
    static constexpr auto rows = std::to_array<FurnitureRow>({
        {pillar, "pillar", "pillars", phrase("pillar"), "()", {1, 1}, in_the_open},
        {tomb, "tomb", "tombs", phrase("tomb"), "++", {2, 1}, in_the_open},
        {statue, "statue", "statues", phrase("statue"), "&&", {1, 1}, by_a_wall},
        {table, "table", "tables", phrase("table"), "==", {2, 1}, in_the_open},
        {rack, "rack", "racks", phrase("rack"), "HH", {2, 1}, by_a_wall},
        {barrel, "barrel", "barrels", phrase("barrel"), "oo", {1, 1}, in_a_corner},
        {crate, "crate", "crates", phrase("crate"), "xx", {1, 1}, in_a_corner},
        {bed, "bed", "beds", phrase("bed"), "zz", {2, 1}, by_a_wall},
        {cage, "cage", "cages", phrase("cage"), "||", {1, 1}, by_a_wall},
        {bench, "bench", "benches", phrase("bench"), "--", {2, 1}, in_the_open},
        {fire, "fire", "fires", phrase("fire"), "**", {1, 1}, in_the_open},
        {cart, "cart", "carts", phrase("cart"), "uu", {1, 1}, in_the_open},
        {altar, "altar", "", phrase("altar"), "TT", {2, 1}, by_a_wall},
        {well, "well", "", phrase("well"), "{}", {1, 1}, in_the_open},
        {seat, "seat", "", phrase("seat"), "hh", {1, 1}, by_a_wall},
        {pit, "pit", "", phrase("pit"), "<>", {2, 2}, in_the_open},
        {wheel, "wheel", "", phrase("wheel"), "$$", {1, 1}, in_the_open},
        {water, "water", "", phrase("water"), "~~", {3, 2}, in_the_open},
        {shelves, "shelves", "", phrase("shelves"), "EE", {3, 1}, by_a_wall},
        {rubble, "rubble", "", phrase("rubble"), "%%", {2, 2}, in_a_corner},
        {rails, "rails", "", phrase("rails"), "::", {6, 1}, by_a_wall},
        {bones, "bones", "", phrase("bones"), ",,", {2, 1}, in_a_corner},
        {trap, "trap", "", phrase("trap"), "!!", {1, 1}, in_the_open},
    });
    return rows;
}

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
inline std::vector<FurnitureRequest> furniture_named(std::string_view list) {
    const std::span<const FurnitureRow> rows = rows_for(FurnitureKind{});
    std::vector<FurnitureRequest> requests;
    for (const std::string& word : words_of(folded(list), ",;/ \v")) {
        const auto several = std::ranges::find(rows, word, &FurnitureRow::several);
        if (several != rows.end()) {
            requests.push_back({several->id, true});
        } else if (word != "-" && word != "none") {
            requests.push_back({value_named<FurnitureKind>(word, phrase("furniture"))});
        }
    }
    return requests;
}

}  // namespace rpgtool
