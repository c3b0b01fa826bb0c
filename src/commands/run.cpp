#include "commands/run.hpp"

#include "commands/arguments.hpp"
#include "commands/campaign_options.hpp"
#include "commands/help.hpp"

namespace rpgtool::commands {
namespace {

const Command& command_named(const std::vector<Command>& commands, std::string_view typed) {
    std::vector<std::string_view> names;
    names.reserve(commands.size());
    for (const Command& command : commands) names.push_back(command.name);
    if (typed.starts_with('-')) {
        fail("a command comes before '{}', one of {}; 'rpgtool --help' shows examples", shortened(typed),
             joined(names));
    }
    if (typed.find_first_of("0123456789") != std::string_view::npos) {
        fail("unknown command '{0}'; did you mean 'rpgtool roll {0}'?", shortened(typed));
    }
    return commands[position_of(typed, names, "command")];
}

bool asks_for_help(std::string_view word) {
    return word == "--help" || word == "-h";
}

}  // namespace

std::vector<Command> all_commands() {
    return {attrs_command(), roll_command(), dungeon_command(), table_command(),
            npc_command(),   play_command(), set_command(),     who_command()};
}

void run_command_line(const std::vector<std::string>& words, Context& context) {
    const auto print = [&](std::string_view text) { context.console.write(text); };
    const std::vector<Command> commands = all_commands();
    if (words.empty()) return print(overview(commands));
    const std::string& first = words.front();
    if (first == "help" || asks_for_help(first)) {
        return print(words.size() > 1 ? help_for(command_named(commands, words[1])) : overview(commands));
    }
    if (first == "--version" || first == "-V") return print("rpgtool " RPGTOOL_VERSION "\n");
    if (first == "--man") return print(man_page(commands));
    if (first == "--completions") {
        const auto shell = value_named<Shell>(words.size() > 1 ? words[1] : "", "shell");
        return print(row_of(shell).completions(commands));
    }
    run_command(command_named(commands, first), {words.begin() + 1, words.end()}, context);
}

void run_command(const Command& command, const std::vector<std::string>& words, Context& context) {
    if (std::ranges::any_of(words, asks_for_help)) {
        // At a prompt that writes for a program, help would break the stream.
        if (context.format != Format::text) return context.console.write_aside(help_for(command));
        return context.console.write(help_for(command));
    }
    Arguments arguments(command, words);
    if (!command.opens_its_own_campaign) open_campaign(arguments, context);
    command.run(arguments, context);
}

}  // namespace rpgtool::commands
