#include "commands/help.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

// The man page, from the commands' tables of options.

namespace rpgtool::commands {
namespace {

std::string roff(std::string_view text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string tagged_paragraph(std::string_view term, std::string_view meaning) {
    return formatted(".TP\n\\fB{}\\fR\n{}\n", roff(trimmed(term)), roff(meaning));
}

std::string section(const Command& command) {
    std::string text =
        formatted(".SH \"rpgtool {}\"\n{}\n.SS {}\n", command.name,
                  roff(joined(words_of(translated(command.description)), " ")), translated("Examples"));
    for (const Example& example : command.examples) {
        text += tagged_paragraph(formatted("rpgtool {} {}", command.name, example.arguments),
                                 translated(example.meaning));
    }
    for (const OptionGroup& group : command.groups) {
        text += formatted(".SS {}\n", translated(group.title));
        for (const Option* option : group.options)
            text += tagged_paragraph(spelling_of(*option), describe(*option));
    }
    return text;
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
    std::string text =
        formatted(".TH RPGTOOL 1 \"\" \"rpgtool {}\"\n.SH NAME\nrpgtool \\- {}\n.SH SYNOPSIS\n",
                  RPGTOOL_VERSION, translated(tagline));
    for (const Command& command : commands)
        text += tagged_paragraph(usage_of(command), translated(command.summary));
    for (const Command& command : commands) text += section(command);
    return text + ".SH ENVIRONMENT\n" +
           tagged_paragraph("RPGTOOL_RULES",
                            translated("The rule set for pools when --rules is not given.")) +
           tagged_paragraph("NO_COLOR", translated("Turns colour off.")) + ".SH \"EXIT STATUS\"\n" +
           tagged_paragraph("0", translated("Any result, a critical failure included.")) +
           tagged_paragraph("1", translated("The system failed, as with a full disk.")) +
           tagged_paragraph("2", translated("Bad usage or input."));
}

}  // namespace rpgtool::commands
