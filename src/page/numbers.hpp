#pragma once

#include <string>

#include "rpgtool/text/words.hpp"

// Numbers as people read them.

namespace rpgtool {

std::string_view decimal_mark(Language language);
/// A number in digits, with a comma for its point if the language has that.
std::string with_decimal_mark(std::string_view number, Language language);
/// Never "0.00%" for what can happen, nor "100.00%" for what can fail to.
std::string percent(double probability, Language language);
/// To two places, and never "-0.00".
std::string decimals(double value, Language language);

}  // namespace rpgtool
