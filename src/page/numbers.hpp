#pragma once

#include "page/document.hpp"
#include "rpgtool/text/words.hpp"

// What the formats share of setting out numbers.

namespace rpgtool {

std::string_view decimal_mark(Language language);
/// A number in digits, with a comma for its point if the language has that.
std::string with_decimal_mark(std::string_view number, Language language);
/// Never "0.00%" for what can happen, nor "100.00%" for what can fail to.
std::string percent(double probability, Language language);
/// To two places, and never "-0.00".
std::string decimals(double value, Language language);

/// A chart's numbers, under headings in this language.
TextTable table_of(const Chart& chart, Language language);

/// Its figures, without the bars.
TextTable table_of(const BarTable& bars);

/// With its columns aligned by spaces.
std::vector<std::string> lines_of(const TextTable& table);

}  // namespace rpgtool
