#include "commands/help.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::size_t line_width = 79;

/// A term, and its meaning wrapped beside it or, if the term is too wide, under it.
std::string entry(const std::string& term, std::string_view meaning, std::size_t column) {
    const std::string gap = "\n" + std::string(column, ' ');
    const std::string lead = term.size() + 4 <= column ? padded("  " + term, column) : "  " + term + gap;
    return lead + joined(wrapped(meaning, line_width - column), gap) + '\n';
}

std::string example_entry(const Command& command, const Example& example) {
    return entry(formatted("rpgtool {} {}", command.name, example.arguments), example.meaning, 47);
}

}  // namespace

std::string usage_of(const Command& command) {
    std::string_view operands;
    if (command.operands == Operands::file) operands = " FILE|TABLE";
    if (command.operands == Operands::expression) operands = " [EXPRESSION]";
    if (command.operands == Operands::changes) operands = " WHO.KEY=ROLL...";
    if (command.operands == Operands::person) operands = " [WHO]";
    if (command.operands == Operands::places) operands = " [DIE...]";
    return formatted("rpgtool {}{} [options]", command.name, operands);
}

std::string spelling_of(const Option& option) {
    const std::string letter = option.letter != '\0' ? formatted("-{}, ", option.letter) : "";
    return formatted("{}--{} {}", letter, option.name, option.placeholder);
}

std::string describe(const Option& option) {
    return option.listed().empty() ? std::string(option.help)
                                   : formatted("{} [{}]", option.help, joined(option.listed()));
}

std::string overview(const std::vector<Command>& commands) {
    std::string text = formatted("rpgtool: {}.\n\nUsage: rpgtool COMMAND [options]\n\nCommands\n", tagline);
    for (const Command& command : commands) text += entry(std::string(command.name), command.summary, 12);
    text += "\nExamples\n";
    for (const Command& command : commands) {
        text +=
            example_entry(command, command.examples.at(0)) + example_entry(command, command.examples.at(1));
    }
    return text +
           "\nAnything can be rolled with real dice (--dice ask), explained die by die\n"
           "(--explain) and replayed (--seed TEXT); any roll has exact odds (--odds).\n\n"
           "More: rpgtool COMMAND --help, --version, --man, --completions bash|zsh|fish\n";
}

std::string help_for(const Command& command) {
    std::string text = formatted("Usage: {}\n\n{}\n\nExamples\n", usage_of(command),
                                 joined(wrapped(command.description, line_width), "\n"));
    for (const Example& example : command.examples) text += example_entry(command, example);
    for (const OptionGroup& group : command.groups) {
        text += formatted("\n{}\n", group.title);
        for (const Option* option : group.options) text += entry(spelling_of(*option), describe(*option), 24);
    }
    return text;
}

}  // namespace rpgtool::commands
