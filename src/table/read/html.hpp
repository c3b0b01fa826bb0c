#pragma once

#include "table/read/cells.hpp"

namespace rpgtool {

/// The tables, lists and paragraphs of some HTML, which starts on `first_line` of its file, under `title`.
/// Throws InputError, with no place in it, past a limit.
std::vector<RawTable> cells_in_html(std::string_view html, int first_line = 1, std::string title = "");

}  // namespace rpgtool
