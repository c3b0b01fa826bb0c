#include "messages/error.hpp"
#include "options/help.hpp"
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

std::string section(const Command& command, Language language) {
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

}  // namespace

std::string man_page(const std::vector<Command>& commands, Language language) {
    std::string text =
        formatted(".TH RPGTOOL 1 \"\" \"rpgtool {}\"\n.SH NAME\nrpgtool \\- {}\n.SH SYNOPSIS\n",
                  RPGTOOL_VERSION, tagline(language));
    for (const Command& command : commands)
        text += tagged_paragraph(usage_of(command, language), command.summary(language));
    for (const Command& command : commands) text += section(command, language);
    return text + ".SH ENVIRONMENT\n" +
           tagged_paragraph("RPGTOOL_RULES",
                            phrase("The rule set for pools when --rules is not given.")(language)) +
           tagged_paragraph("NO_COLOR", phrase("Turns colour off.")(language)) + ".SH \"EXIT STATUS\"\n" +
           tagged_paragraph("0", phrase("Any result, a critical failure included.")(language)) +
           tagged_paragraph("1", phrase("The system failed, as with a full disk.")(language)) +
           tagged_paragraph("2", phrase("Bad usage or input.")(language));
}

}  // namespace rpgtool::commands
