#pragma once

#include <string>
#include <vector>

#include "messages/message.hpp"
#include "options/command.hpp"

namespace rpgtool::commands {

/// A line at a prompt.
struct TypedLine {
    explicit TypedLine(std::string_view typed);

    std::string text;
    std::string word;  ///< The first, in lower case.
                       /// The same, but empty if the line goes on like a roll, as `willpower + 1` does.
    std::string verb;
    std::string rest;

    /// Throws InputError if anything follows the word.
    void expect_no_more() const;
    /// Throws InputError unless a number follows it, which is to be `what`.
    [[nodiscard]] int number(const Message& what) const;
};

/// The words that a shell would have made of `text`, but that a roll's own quotes and label stay.
std::vector<std::string> words_for(const Command& command, std::string_view text);

/// Without quotes round the whole of it.
std::string_view unquoted(std::string_view text);

}  // namespace rpgtool::commands
