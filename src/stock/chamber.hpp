#pragma once

#include "stock/dealer.hpp"

// One chamber's contents: two d6 for what sort it is, and then a theme's words.

namespace rpgtool {

struct ChamberSort {
    ContentsKind kind = ContentsKind::empty;
    bool has_treasure = false;
};

/// `number` is for the explanation.
ChamberSort roll_sort(int number, Rng& rng);

/// The table for a kind other than `empty`.
Topic topic_for(ContentsKind kind);

/// Where each part of a chamber's text is to come from. A part with no order stays empty.
struct ChamberOrder {
    ContentsKind kind = ContentsKind::empty;
    Order place;
    std::optional<Order> detail = {};
    std::optional<Order> treasure = {};
};

/// For a chamber that has no part in a plot.
ChamberOrder order_for(ChamberSort sort, int depth, ChamberSize size);

/// Fills in the parts that are ordered, and gives the furniture that they speak of.
std::vector<FurnitureWish> describe(const ChamberOrder& order, Dealer& dealer, Contents& contents);
/// Keeps the dealer from giving again the rows that `order` once gave.
void set_aside(const ChamberOrder& order, const DrawnRows& rows, Dealer& dealer);

}  // namespace rpgtool
