#pragma once

#include "page/csv.hpp"
#include "rpgtool/odds/odds.hpp"
#include "tree/json_writer.hpp"

// A probability, with its exact fraction if it has one.

namespace rpgtool {

inline void write_chance(Json& json, const Chance& chance) {
    json.key("probability").value(chance.probability);
    if (chance.fraction) json.key("fraction").value(*chance.fraction);
}

inline void add_chance(CsvRow& row, const Chance& chance) {
    row.add("probability", chance.probability);
    if (chance.fraction) row.add("fraction", *chance.fraction);
}

}  // namespace rpgtool
