#include "stock/furniture.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::span<const FurnitureRow> rows_for(FurnitureKind) {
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

std::vector<FurnitureRequest> furniture_named(std::string_view list) {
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
