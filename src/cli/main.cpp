#include <system_error>

#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/terminal.hpp"

namespace rpgtool::cli {

inline std::span<const Named<Shell>> rows_for(Shell) {
    static constexpr auto rows = std::to_array<Named<Shell>>({
        {Shell::bash, "bash"},
        {Shell::zsh, "zsh"},
        {Shell::fish, "fish"},
    });
    return rows;
}

namespace {

void print(std::string_view text) {
    write_to({}, [&](const Page& page) { page.out << text; });
}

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

void run(const std::vector<std::string>& words) {
    const std::vector commands{attrs_command(), roll_command(), dungeon_command(), table_command(),
                               npc_command()};
    if (words.empty()) return print(overview(commands));
    const std::string& first = words.front();
    if (first == "help" || asks_for_help(first)) {
        return print(words.size() > 1 ? help_for(command_named(commands, words[1])) : overview(commands));
    }
    if (first == "--version" || first == "-V") return print("rpgtool " RPGTOOL_VERSION "\n");
    if (first == "--man") return print(man_page(commands));
    if (first == "--completions") {
        return print(completions(commands, value_named<Shell>(words.size() > 1 ? words[1] : "", "shell")));
    }
    const Command& command = command_named(commands, first);
    if (std::ranges::any_of(words, asks_for_help)) return print(help_for(command));
    Arguments arguments(command, {words.begin() + 1, words.end()});
    const Progress progress;
    command.run(arguments);
}

}  // namespace
}  // namespace rpgtool::cli

int main(int argc, char** argv) {
    using namespace rpgtool;
    constexpr int system_failure = 1;
    constexpr int bad_input = 2;
    try {
        cli::handle_signals();
        cli::run({argv + std::min(argc, 1), argv + argc});
        return 0;
    } catch (const InputError& error) {
        cli::report(error.what());
        return bad_input;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::broken_pipe) return 0;  // The reader has all that it wants.
        cli::report(error.what());
    } catch (const std::bad_alloc&) {
        cli::report("out of memory; ask for less at once");
    } catch (const std::exception& error) {
        cli::report(error.what());
    }
    return system_failure;
}
