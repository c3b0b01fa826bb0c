#pragma once

#include <span>

#include "render/provenance.hpp"
#include "rpgtool/odds/odds.hpp"

namespace rpgtool {

/// The outcomes from `first` up to but not including `last`, which share a bar.
struct Bin {
    std::string label;
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Neighbouring outcomes are grouped where there are too many for the screen, unless they have fractions.
std::vector<Bin> bins_of(const Page& page, const Odds& odds);
std::vector<Bar> bars_of(const Page& page, const Odds& odds);
std::vector<std::string> notes_on(const Page& page, const Odds& odds, Precision precision);
std::string no_fraction_note(const Page& page);

void write_chance(Json& json, const Chance& chance);
void add_chance(CsvRow& row, const Chance& chance);
void write_odds_members(Json& json, const Odds& odds);
void write_odds_csv(const Page& page, const Odds& odds, Precision precision);

}  // namespace rpgtool
