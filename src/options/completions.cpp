#include "messages/error.hpp"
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

std::string names_of(const std::vector<Command>& commands) {
    return joined(commands, " ", [](const Command& command) { return command.name; });
}

std::string for_bash(const std::vector<Command>& commands, Language /*language*/) {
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
    return formatted(R"(_rpgtool() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} words=
    ((COMP_CWORD == 1)) && words='{} --help --version'
    ((COMP_CWORD > 1)) && case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}} in
{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _rpgtool rpgtool
)",
                     names_of(commands), cases);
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
    return formatted(R"(#compdef rpgtool
local -a subcommands=(
{})
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     summaries, cases);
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

std::span<const ShellRow> rows_for(Shell) {
    static constexpr auto rows = std::to_array<ShellRow>({
        {Shell::bash, "bash", for_bash},
        {Shell::zsh, "zsh", for_zsh},
        {Shell::fish, "fish", for_fish},
    });
    return rows;
}

}  // namespace rpgtool::commands
