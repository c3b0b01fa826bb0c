#pragma once

#include <string>
#include <string_view>

// Converts Foundry's dice and text to our syntax.

namespace rpgtool {

/// In Foundry, x explodes, r rerolls once, and 1d66 has 66 sides.
std::string from_foundry_dice(std::string_view formula);
/// Rolls become [[/r dice]]{label}, and links and other commands their words.
std::string from_foundry_text(std::string_view text);

}  // namespace rpgtool
