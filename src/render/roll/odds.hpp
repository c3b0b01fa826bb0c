#pragma once

#include "render/roll.hpp"

// What the writers of a roll's odds share.

namespace rpgtool {

/// To go before a title; empty if the odds are nobody's.
std::string character_text(const LineOdds& line);
/// The result's own text, or the whole line if it has no other.
std::string_view expression_of(const LineOdds& line, const LineOdds::Result& result);
/// That, or what pool it is.
std::string heading_of(const Page& page, const LineOdds& line, const LineOdds::Result& result);
/// The lines that go under its chart: its mean, and the chances of its verdicts.
std::vector<std::string> notes_on(const Page& page, const ResultOdds& odds, Precision precision);

/// Offers a JSON record for each result.
void write_odds_records(const Page& page, const LineOdds& line, Precision precision);
/// Offers several results on one scale, as a chart or as rows.
void write_side_by_side(const Page& page, const LineOdds& line, Precision precision);

}  // namespace rpgtool
