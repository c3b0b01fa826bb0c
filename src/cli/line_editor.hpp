#pragma once

#include <optional>
#include <string>

namespace rpgtool::cli {

/// A line that a person types, with editing and history, or none at Ctrl-D. It is UTF-8 whatever the locale.
std::optional<std::string> read_typed_line(const std::string& prompt);

/// Whether the system lets the editor work in UTF-8. If not, it would drop characters.
bool can_edit_lines();

}  // namespace rpgtool::cli
