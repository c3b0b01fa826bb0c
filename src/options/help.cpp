#include "files/memory.hpp"
#include "messages/message.hpp"
#include "messages/names.hpp"
#include "options/command.hpp"
#include "page/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {
namespace {

constexpr Phrase tagline = phrase("Roll characters, dice and dungeons for tabletop games");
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

std::string example_entry(const Command& command, const Example& example, Language language) {
    return entry(std::string(trimmed(formatted("rpgtool {} {}", command.name, example.arguments))),
                 example.meaning(language), 47);
}

Phrase operands_of(const Command& command) {
    switch (command.operands) {
        case Operands::file: return phrase(" FILE|TABLE");
        case Operands::expression: return phrase(" [EXPRESSION]");
        case Operands::changes: return phrase(" WHO.KEY=ROLL...");
        case Operands::person: return phrase(" [WHO]");
        case Operands::places: return phrase(" [DIE...]");
        case Operands::action: return phrase(" ACTION|ATTACK [TARGET,...] [ARGUMENT...]");
        case Operands::text: return phrase(" TEXT");
        case Operands::clock: return phrase(" [NAME [SIZE|+N|-N]]");
        case Operands::game: return phrase(" [NAME|FILE]");
        case Operands::group: return phrase(" [--keep [GROUP]]");
        case Operands::fight: return phrase(" [SIDE vs SIDE | VERB [WHO]]");
        case Operands::conditions: return phrase(" WHO CONDITION[=N]");
        case Operands::none: break;
    }
    return {};
}

std::string usage_of(const Command& command, Language language) {
    return message("rpgtool {}{} [options]", command.name, operands_of(command))(language);
}

/// Such as "-n, --count N".
std::string spelling_of(const Option& option, Language language) {
    const std::string letter = option.letter != '\0' ? formatted("-{}, ", option.letter) : "";
    return formatted("{}--{} {}", letter, option.name, option.placeholder(language));
}

/// An option's help, with its choices.
std::string describe(const Option& option, Language language) {
    const std::string help(option.help(language));
    return option.listed().empty() ? help : formatted("{} [{}]", help, joined(option.listed()));
}

/// Each option with what it takes, and nothing more.
std::string names_entry(const OptionGroup& group, Language language) {
    constexpr std::size_t column = 12;
    std::vector<std::string> names;
    for (const Option* option : group.options) {
        names.push_back(option->listed().empty() || option->takes == Takes::input_file
                            ? std::string(trimmed(spelling_of(*option, language)))
                            : formatted("--{} {}", option->name, joined(option->listed(), "|")));
    }
    return entry(std::string(group.title(language)), flowed(names, "  ", line_width - column), column);
}

std::string roff(std::string_view text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string tagged_paragraph(std::string_view term, std::string_view meaning) {
    return formatted(".TP\n\\fB{}\\fR\n{}\n", roff(trimmed(term)), roff(meaning));
}

std::string man_section(const Command& command, Language language) {
    std::string text =
        formatted(".SH \"rpgtool {}\"\n{}\n.SS {}\n", command.name,
                  roff(joined(words_of(command.description(language)), " ")), phrase("Examples")(language));
    for (const Example& example : command.examples) {
        text += tagged_paragraph(formatted("rpgtool {} {}", command.name, example.arguments),
                                 example.meaning(language));
    }
    for (const OptionGroup& group : command.groups) {
        text += formatted(".SS {}\n", group.title(language));
        for (const Option* option : group.options)
            text += tagged_paragraph(spelling_of(*option, language), describe(*option, language));
    }
    return text;
}

// Each shell's completions, from the commands' tables of options.

bool takes_path(const Option& option) {
    return option.takes == Takes::input_file || option.takes == Takes::input_files ||
           option.takes == Takes::output_file || option.takes == Takes::folder;
}

std::string for_bash(const std::vector<Command>& commands) {
    std::string cases;
    for (const Command& command : commands) {
        std::string names = "--help --help-all";
        for (const std::string_view word : command.listed()) names += formatted(" {}", word);
        for (const Option* option : command.options()) {
            names += formatted(" --{}", option->name);
            if (option->takes == Takes::nothing) continue;
            const std::string letter =
                option->letter != '\0' ? formatted(" | {}:-{}", command.name, option->letter) : "";
            cases += formatted("        {}:--{}{}) words='{}' ;;\n", command.name, option->name, letter,
                               joined(option->listed(), " "));
        }
        const std::string_view when = command.operands == Operands::file ? "[[ $word == -* ]] && " : "";
        cases += formatted("        {}:*) {}words='{}' ;;\n", command.name, when, names);
    }
    return filled_template(
        "options/data/completions/rpgtool.bash",
        {{"commands", joined(commands, " ", std::mem_fn(&Command::name))}, {"cases", cases}});
}

std::string zsh_action(const std::vector<std::string_view>& words, bool takes_files) {
    if (!takes_files) return formatted("({})", joined(words, " "));
    return words.empty() ? "_files" : formatted("{{compadd {}; _files}}", joined(words, " "));
}

std::string for_zsh(const std::vector<Command>& commands, Language language) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries +=
            formatted("    {}\n", shell_quoted(formatted("{}:{}", command.name, command.summary(language))));
        cases += formatted("    {}) _arguments -S --help --help-all", command.name);
        for (const Option* option : command.options()) {
            std::string spec =
                formatted("[{}]", replaced(replaced(option->help(language), "]", "\\]"), ":", "\\:"));
            if (option->takes != Takes::nothing) {
                spec += formatted(":{}:{}", option->placeholder(language),
                                  zsh_action(option->listed(), takes_path(*option)));
            }
            const std::string names = option->letter != '\0'
                                          ? formatted("{{-{},--{}}}", option->letter, option->name)
                                          : formatted("--{}", option->name);
            cases += formatted(" \\\n        {}{}{}", option->may_be_repeated() ? "\\*" : "", names,
                               shell_quoted(spec));
        }
        if (command.operands != Operands::none)
            cases +=
                formatted(" '*:words:{}'", zsh_action(command.listed(), command.operands == Operands::file));
        cases += " ;;\n";
    }
    return filled_template("options/data/completions/rpgtool.zsh",
                           {{"summaries", summaries}, {"cases", cases}});
}

std::string for_fish(const std::vector<Command>& commands, Language language) {
    std::string text =
        "complete -c rpgtool -n __fish_use_subcommand -l help -l version -l man -l completions\n";
    for (const Command& command : commands) {
        text += formatted("complete -c rpgtool -f -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          shell_quoted(command.summary(language)));
        const std::string lead =
            formatted("complete -c rpgtool -n '__fish_seen_subcommand_from {}'", command.name);
        if (command.operands != Operands::file)
            text += formatted("{} -fa '{}'\n", lead, joined(command.listed(), " "));
        text += lead + " -l help -l help-all\n";
        for (const Option* option : command.options()) {
            text += formatted("{} -l {} -d {}", lead, option->name, shell_quoted(option->help(language)));
            if (option->letter != '\0') text += formatted(" -s {}", option->letter);
            if (option->takes != Takes::nothing) {
                text += formatted(" {} -a '{}'", takes_path(*option) ? "-rF" : "-x",
                                  joined(option->listed(), " "));
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace

std::string overview(const std::vector<Command>& commands, Language language) {
    std::string text =
        message("rpgtool: {}.\n\nUsage: rpgtool COMMAND [options]\n\nCommands\n", tagline)(language);
    for (const Command& command : commands)
        text += entry(std::string(command.name), command.summary(language), 12);
    text += formatted("\n{}\n", phrase("Examples")(language));
    for (const Command& command : commands) text += example_entry(command, command.examples.at(0), language);
    return text + '\n' +
           paragraph(
               phrase("Anything can be rolled with real dice (--dice ask), explained die by die (--explain) "
                      "and replayed (--seed TEXT); any roll has exact odds (--odds).")(language)) +
           '\n' +
           paragraph(phrase("More: rpgtool COMMAND --help, --version, --man, --completions bash|zsh|fish")(
               language));
}

std::string help_for(const Command& command, Telling least, Language language) {
    std::string text = message("Usage: {}", usage_of(command, language))(language) + "\n\n" +
                       paragraph(command.description(language));
    text += formatted("\n{}\n", phrase("Examples")(language));
    for (const Example& example : command.examples) text += example_entry(command, example, language);
    std::string named;
    for (const OptionGroup& group : command.groups) {
        if (group.telling == Telling::by_name && least == Telling::by_name) {
            named += names_entry(group, language);
            continue;
        }
        text += formatted("{}\n", group.title(language));
        for (const Option* option : group.options)
            text += entry(spelling_of(*option, language), describe(*option, language), 24);
    }
    return named.empty()
               ? text
               : formatted("{}{}\n{}", text, phrase("More, which --help-all explains")(language), named);
}

std::string man_page(const std::vector<Command>& commands, Language language) {
    std::string text =
        formatted(".TH RPGTOOL 1 \"\" \"rpgtool {}\"\n.SH NAME\nrpgtool \\- {}\n.SH SYNOPSIS\n",
                  RPGTOOL_VERSION, tagline(language));
    for (const Command& command : commands)
        text += tagged_paragraph(usage_of(command, language), command.summary(language));
    text += tagged_paragraph("rpgtool COMMAND --help, --help-all",
                             phrase("Explain a command's main options, or all of them.")(language)) +
            tagged_paragraph("rpgtool --version, --man, --completions bash|zsh|fish",
                             phrase("Print the version, this page, or a shell's completions.")(language));
    for (const Command& command : commands) text += man_section(command, language);
    return text + ".SH ENVIRONMENT\n" +
           tagged_paragraph("RPGTOOL_RULES",
                            phrase("The rule set for pools when --rules is not given.")(language)) +
           tagged_paragraph("NO_COLOR", phrase("Turns colour off.")(language)) + ".SH \"EXIT STATUS\"\n" +
           tagged_paragraph("0", phrase("Any result, a critical failure included.")(language)) +
           tagged_paragraph("1", phrase("The system failed, as with a full disk.")(language)) +
           tagged_paragraph("2", phrase("Bad usage or input.")(language));
}

std::string completions(std::string_view shell, const std::vector<Command>& commands, Language language) {
    constexpr auto shells = spelled("bash", "zsh", "fish");
    const std::string_view name = shells.at(position_of(shell, shells, phrase("shell")));
    if (name == "bash") return for_bash(commands);
    return name == "zsh" ? for_zsh(commands, language) : for_fish(commands, language);
}

}  // namespace rpgtool::commands
