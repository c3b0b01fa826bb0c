#pragma once

#include "budget/budget.hpp"
#include "table/request.hpp"

namespace rpgtool {

struct RowOdds {
    std::size_t row = 0;
    Ranges ranges;
    std::string text;  ///< Unexpanded.
    Chance chance;
};

/// Of each row that can come up, in the order of their numbers.
std::vector<RowOdds> table_odds(const TableRequest& request, Precision precision, Budget& budget);

}  // namespace rpgtool
