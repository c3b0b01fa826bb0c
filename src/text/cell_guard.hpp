#pragma once

#include <string>
#include <string_view>

// A spreadsheet takes a cell such as =A1 for a formula, and Excel takes 1-2 for a date. A leading apostrophe
// keeps it text.

namespace rpgtool {

enum class GuardAgainst { formulas, formulas_and_dates };

/// With a leading apostrophe if it needs one.
std::string guarded_cell(std::string_view text, GuardAgainst danger);
/// The text that `guarded_cell` was given. Any other apostrophe, as in 'Tis, stays.
std::string_view unguarded_cell(std::string_view cell);

}  // namespace rpgtool
