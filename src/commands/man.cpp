#include "commands/help.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

// The man page, from the commands' tables of options.

namespace rpgtool::commands {
namespace {

std::string roff(std::string_view text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string entry(std::string_view term, std::string_view meaning) {
    return formatted(".TP\n\\fB{}\\fR\n{}\n", roff(trimmed(term)), roff(meaning));
}

std::string section(const Command& command) {
    std::string text = formatted(".SH \"rpgtool {}\"\n{}\n.SS Examples\n", command.name,
                                 roff(joined(words_of(command.description), " ")));
    for (const Example& example : command.examples) {
        text += entry(formatted("rpgtool {} {}", command.name, example.arguments), example.meaning);
    }
    for (const OptionGroup& group : command.groups) {
        text += formatted(".SS {}\n", group.title);
        for (const Option* option : group.options) text += entry(spelling_of(*option), describe(*option));
    }
    return text;
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
    std::string text =
        formatted(".TH RPGTOOL 1 \"\" \"rpgtool {}\"\n.SH NAME\nrpgtool \\- {}\n.SH SYNOPSIS\n",
                  RPGTOOL_VERSION, tagline);
    for (const Command& command : commands) text += entry(usage_of(command), command.summary);
    for (const Command& command : commands) text += section(command);
    return text + ".SH ENVIRONMENT\n" +
           entry("RPGTOOL_RULES", "The rule set for pools when --rules is not given.") +
           entry("NO_COLOR", "Turns colour off.") + ".SH \"EXIT STATUS\"\n" +
           entry("0", "Any result, a critical failure included.") +
           entry("1", "The system failed, as with a full disk.") + entry("2", "Bad usage or input.");
}

}  // namespace rpgtool::commands
