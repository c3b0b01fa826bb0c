#pragma once

#include <filesystem>

#include "platform/terminal.hpp"

namespace rpgtool {

/// A line that a person types, with editing and history, or none at Ctrl-D or a Ctrl-C that cancels. It is
/// UTF-8 whatever the locale. One with no completer is an answer, and is not remembered.
std::optional<std::string> read_typed_line(const std::string& prompt, const Completer& completer);

/// Recalls the lines of earlier runs, and keeps those to come. If that fails, there is just less history.
void keep_history_in(const std::filesystem::path& file);

/// Whether the system lets the editor work in UTF-8. If not, it would drop characters.
bool can_edit_lines();

}  // namespace rpgtool
