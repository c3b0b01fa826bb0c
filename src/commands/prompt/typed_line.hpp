#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"

namespace rpgtool::commands {

/// A line at a prompt.
struct TypedLine {
    explicit TypedLine(std::string_view typed);

    std::string text;
    /// Its first word, in lower case. Empty if the line goes on like a roll, as `willpower + 1` does.
    std::string verb;
    std::string rest;
};

/// The first word, and the rest.
std::pair<std::string_view, std::string_view> cut_after_a_word(std::string_view line);

/// The words that a shell would have made of `text`, but that a roll's own quotes and label stay.
std::vector<std::string> words_for(const Command& command, std::string_view text);

/// In English, or in the language of messages.
bool asks_to_quit(std::string_view line, Language language);
bool asks_for_help(std::string_view line, Language language);

/// Without quotes round the whole of it.
std::string_view unquoted(std::string_view text);

}  // namespace rpgtool::commands
