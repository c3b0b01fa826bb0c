#pragma once

#include "stock/dealer.hpp"

// One chamber's contents: two d6 for its kind and its treasure, and then text from a theme.

namespace rpgtool {

struct ChamberSort {
    ContentsKind kind = ContentsKind::empty;
    bool has_treasure = false;
};

/// `number` is for the explanation.
ChamberSort roll_sort(int number, Rng& rng);

/// The table for a kind other than `empty`.
Topic topic_for(ContentsKind kind);

/// The table for each part of a chamber's text. A part with no request stays empty.
struct ChamberOrder {
    ContentsKind kind = ContentsKind::empty;
    Order place;
    std::optional<Order> detail = {};
    std::optional<Order> treasure = {};
};

/// For a chamber that has no part in a plot.
ChamberOrder order_for(ChamberSort sort, int depth, ChamberSize size);

/// Fills in the requested parts, and returns the furniture that their rows list.
std::vector<FurnitureWish> describe(const ChamberOrder& order, Dealer& dealer, Contents& contents);
/// Stops the picker from repeating the rows that `request` gave earlier.
void set_aside(const ChamberOrder& order, const DrawnRows& rows, Dealer& dealer);

}  // namespace rpgtool
