#pragma once

#include "render/roll.hpp"

// What the writers of a roll's odds share.

namespace rpgtool {

/// The outcomes from `first` up to but not including `last`, which share a bar.
struct Bin {
    std::string label;
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Neighbouring outcomes are grouped where there are too many for the screen, unless they have fractions.
std::vector<Bin> bins_of(const Page& page, const Odds& odds);

/// "Ana: ", or nothing if the odds are not for a character.
std::string character_prefix(const LineOdds& line);
/// The result's part of the line, or the whole line if that has only one result.
std::string_view expression_of(const LineOdds& line, const LineOdds::Result& result);
/// A pool's title, or else the expression.
std::string heading_of(const Page& page, const LineOdds& line, const LineOdds::Result& result);
/// The lines that go under its chart: its mean, and the chances of its verdicts.
std::vector<std::string> notes_on(const Page& page, const ResultOdds& odds, Precision precision);

/// Offers a JSON record for each result.
void write_odds_records(const Page& page, const LineOdds& line, Precision precision);
/// Offers several results on one scale, as a chart or as rows.
void write_side_by_side(const Page& page, const LineOdds& line, Precision precision);

}  // namespace rpgtool
