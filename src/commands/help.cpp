#include "commands/help.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::size_t line_width = 79;

/// A term, and these lines beside it or, if the term is too wide, under it.
std::string entry(const std::string& term, const std::vector<std::string>& lines, std::size_t column) {
    const std::string gap = "\n" + std::string(column, ' ');
    const std::string lead =
        display_width(term) + 4 <= column ? padded("  " + term, column) : "  " + term + gap;
    return lead + joined(lines, gap) + '\n';
}

std::string entry(const std::string& term, std::string_view meaning, std::size_t column) {
    return entry(term, wrapped(meaning, line_width - column), column);
}

std::string paragraph(std::string_view text) {
    return joined(wrapped(text, line_width), "\n") + '\n';
}

std::string example_entry(const Command& command, const Example& example) {
    return entry(formatted("rpgtool {} {}", command.name, example.arguments), translated(example.meaning),
                 47);
}

std::string_view operands_of(const Command& command) {
    switch (command.operands) {
        case Operands::file: return translated(" FILE|TABLE");
        case Operands::expression: return translated(" [EXPRESSION]");
        case Operands::changes: return translated(" WHO.KEY=ROLL...");
        case Operands::person: return translated(" [WHO]");
        case Operands::places: return translated(" [DIE...]");
        case Operands::none: break;
    }
    return "";
}

/// Each option with what it takes, and nothing more.
std::string names_entry(const OptionGroup& group) {
    constexpr std::size_t column = 12;
    std::vector<std::string> names;
    for (const Option* option : group.options) {
        names.push_back(option->listed().empty()
                            ? std::string(trimmed(spelling_of(*option)))
                            : formatted("--{} {}", option->name, joined(option->listed(), "|")));
    }
    return entry(std::string(translated(group.title)), flowed(names, "  ", line_width - column), column);
}

}  // namespace

std::string usage_of(const Command& command) {
    return message("rpgtool {}{} [options]", command.name, operands_of(command));
}

std::string spelling_of(const Option& option) {
    const std::string letter = option.letter != '\0' ? formatted("-{}, ", option.letter) : "";
    return formatted("{}--{} {}", letter, option.name, translated(option.placeholder));
}

std::string describe(const Option& option) {
    const std::string help(translated(option.help));
    return option.listed().empty() ? help : formatted("{} [{}]", help, joined(option.listed()));
}

std::string overview(const std::vector<Command>& commands) {
    std::string text =
        message("rpgtool: {}.\n\nUsage: rpgtool COMMAND [options]\n\nCommands\n", translated(tagline));
    for (const Command& command : commands)
        text += entry(std::string(command.name), translated(command.summary), 12);
    text += formatted("\n{}\n", translated("Examples"));
    for (const Command& command : commands)
        text +=
            example_entry(command, command.examples.at(0)) + example_entry(command, command.examples.at(1));
    return text + '\n' +
           paragraph(translated(
               "Anything can be rolled with real dice (--dice ask), explained die by die (--explain) "
               "and replayed (--seed TEXT); any roll has exact odds (--odds).")) +
           '\n' +
           paragraph(
               translated("More: rpgtool COMMAND --help, --version, --man, --completions bash|zsh|fish"));
}

std::string help_for(const Command& command, Telling least) {
    std::string text =
        message("Usage: {}", usage_of(command)) + "\n\n" + paragraph(translated(command.description));
    text += formatted("\n{}\n", translated("Examples"));
    for (const Example& example : command.examples) text += example_entry(command, example);
    std::string named;
    for (const OptionGroup& group : command.groups) {
        if (group.telling == Telling::by_name && least == Telling::by_name) {
            named += names_entry(group);
            continue;
        }
        text += formatted("{}\n", translated(group.title));
        for (const Option* option : group.options) text += entry(spelling_of(*option), describe(*option), 24);
    }
    return named.empty() ? text
                         : formatted("{}{}\n{}", text, translated("More, which --help-all explains"), named);
}

}  // namespace rpgtool::commands
