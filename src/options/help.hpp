#pragma once

#include <string>

#include "options/command.hpp"

namespace rpgtool::commands {

inline constexpr Phrase tagline = phrase("Roll characters, dice and dungeons for tabletop games");

std::string overview(const std::vector<Command>& commands, Language language);
/// `least` is how little it may say of an option.
std::string help_for(const Command& command, Telling least, Language language);
std::string usage_of(const Command& command, Language language);
/// Such as "-n, --count N".
std::string spelling_of(const Option& option, Language language);
/// An option's help, with its choices.
std::string describe(const Option& option, Language language);

std::string man_page(const std::vector<Command>& commands, Language language);

enum class Shell { bash, zsh, fish };

struct ShellRow {
    Shell id;
    std::string_view name;
    std::string (*completions)(const std::vector<Command>&, Language language);
};

std::span<const ShellRow> rows_for(Shell);

}  // namespace rpgtool::commands
