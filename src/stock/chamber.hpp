#pragma once

#include "stock/row_picker.hpp"

// One chamber's contents: two d6 for its kind and its treasure, and then text from a theme.

namespace rpgtool {

struct ChamberRoll {
    ContentsKind kind = ContentsKind::empty;
    bool has_treasure = false;
};

/// `number` is for the explanation.
ChamberRoll roll_chamber_kind(int number, Rng& rng);

/// The table for a kind other than `empty`.
TableKind table_kind_for(ContentsKind kind);

/// The table for each part of a chamber's text. A part with no request stays empty.
struct ChamberRequest {
    ContentsKind kind = ContentsKind::empty;
    RowRequest place;
    std::optional<RowRequest> detail = {};
    std::optional<RowRequest> treasure = {};
};

/// For a chamber that has no part in a plot.
ChamberRequest request_for(ChamberRoll rolled, int depth, ChamberSize size);

/// Fills in the requested parts, and returns the furniture that their rows list.
std::vector<FurnitureRequest> describe(const ChamberRequest& request, RowPicker& picker, Contents& contents);
/// Stops the picker from repeating the rows that `request` gave earlier.
void mark_used(const ChamberRequest& request, const DrawnRows& rows, RowPicker& picker);

}  // namespace rpgtool
