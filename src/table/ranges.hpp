#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "odds/range.hpp"

namespace rpgtool {

/// Takes "3", "1-3", "1 to 3", "4, 5", "97-00", "19+" and their kin from the front of `text`.
std::optional<Ranges> take_ranges(std::string_view& text);
/// The same, if that is all the cell holds.
std::optional<Ranges> parse_ranges(std::string_view cell);
inline bool is_range(std::string_view cell) {
    return parse_ranges(cell).has_value();
}
/// Such as "02-Jan", which a spreadsheet makes of 1-2.
bool looks_like_date(std::string_view cell);

std::string range_text(Range range);

/// A die named in a heading or header, and the words around it.
struct NamedDie {
    std::string die;
    std::string rest;
};
std::optional<NamedDie> find_die(std::string_view text);
/// The same, but a heading such as "T4" or "K6" is a label, and not a Swedish or Polish die.
std::optional<NamedDie> find_die_in_title(std::string_view title);

/// The die whose results run as these ranges do: 2 to 12 is 2d6.
std::optional<std::string> die_for(const Ranges& ranges);
/// The notation for some ordinary dice, which for 66 sides is not "d66".
std::string plain_die(std::int64_t count, std::int64_t sides);

}  // namespace rpgtool
