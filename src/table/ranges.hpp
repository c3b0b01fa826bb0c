#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "odds/range.hpp"

// The ways that people write the numbers of a table's row.

namespace rpgtool {

/// Takes "3", "1-3", "1 to 3", "4, 5", "97-00", "19+" and the like from the front of `text`.
std::optional<Ranges> take_ranges(std::string_view& text);
/// The same, if that is all the cell holds.
std::optional<Ranges> parse_ranges(std::string_view cell);
std::optional<std::int64_t> single_number_in(std::string_view cell);
inline bool is_range(std::string_view cell) {
    return parse_ranges(cell).has_value();
}
/// Such as "02-Jan", which a spreadsheet makes of 1-2.
bool looks_like_date(std::string_view cell);

/// "1-3", or with a negative number in it, "-4 to -1".
std::string range_text(Range range);
/// "1 to 3", which a spreadsheet does not turn into a date.
std::string range_in_words(Range range);

}  // namespace rpgtool
