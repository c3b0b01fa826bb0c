#include "files/memory.hpp"
#include "messages/names.hpp"
#include "options/help.hpp"
#include "page/escape.hpp"
#include "text/strings.hpp"

// Each shell's completions, from the commands' tables of options.

namespace rpgtool::commands {
namespace {

bool takes_path(const Option& option) {
    return option.takes == Takes::input_file || option.takes == Takes::input_files ||
           option.takes == Takes::output_file || option.takes == Takes::folder;
}

std::string for_bash(const std::vector<Command>& commands) {
    std::string cases;
    for (const Command& command : commands) {
        std::string names = "--help --help-all";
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

std::string for_zsh(const std::vector<Command>& commands, Language language) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries +=
            formatted("    {}\n", shell_quoted(formatted("{}:{}", command.name, command.summary(language))));
        cases += formatted("    {}) _arguments -S", command.name);
        for (const Option* option : command.options()) {
            std::string spec =
                formatted("[{}]", replaced(replaced(option->help(language), "]", "\\]"), ":", "\\:"));
            if (option->takes != Takes::nothing) {
                spec += formatted(":{}:{}", option->placeholder(language),
                                  takes_path(*option) ? "_files" : "(" + joined(option->listed(), " ") + ")");
            }
            const std::string names = option->letter != '\0'
                                          ? formatted("{{-{},--{}}}", option->letter, option->name)
                                          : formatted("--{}", option->name);
            cases += formatted(" \\\n        {}{}{}", option->may_be_repeated() ? "\\*" : "", names,
                               shell_quoted(spec));
        }
        if (command.operands != Operands::none)
            cases += command.operands == Operands::file ? " '*:file:_files'" : " '*:words:()'";
        cases += " ;;\n";
    }
    return filled_template("options/data/completions/rpgtool.zsh",
                           {{"summaries", summaries}, {"cases", cases}});
}

std::string for_fish(const std::vector<Command>& commands, Language language) {
    std::string text;
    for (const Command& command : commands) {
        text += formatted("complete -c rpgtool -f -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          shell_quoted(command.summary(language)));
        const std::string lead =
            formatted("complete -c rpgtool -n '__fish_seen_subcommand_from {}'", command.name);
        if (command.operands != Operands::file) text += lead + " -f\n";
        for (const Option* option : command.options()) {
            text += formatted("{} -l {} -d {}", lead, option->name, shell_quoted(option->help(language)));
            if (option->letter != '\0') text += formatted(" -s {}", option->letter);
            if (option->takes != Takes::nothing) {
                text += takes_path(*option) ? " -rF" : formatted(" -xa '{}'", joined(option->listed(), " "));
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace

std::string completions(std::string_view shell, const std::vector<Command>& commands, Language language) {
    constexpr auto shells = spelled("bash", "zsh", "fish");
    const std::string_view name = shells.at(position_of(shell, shells, phrase("shell")));
    if (name == "bash") return for_bash(commands);
    return name == "zsh" ? for_zsh(commands, language) : for_fish(commands, language);
}

}  // namespace rpgtool::commands
