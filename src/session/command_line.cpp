#include "session/command_line.hpp"

#include "options/command.hpp"
#include "options/options.hpp"
#include "session/session.hpp"

namespace rpgtool::commands {
namespace {

/// A run makes only the one that it needs.
constexpr auto makers = std::to_array<std::pair<std::string_view, Command (*)()>>({
    {"attrs", attrs_command},
    {"roll", roll_command},
    {"dungeon", dungeon_command},
    {"table", table_command},
    {"npc", npc_command},
    {"play", play_command},
    {"game", game_command},
    {"do", do_command},
    {"fight", fight_command},
    {"mark", mark_command},
    {"unmark", unmark_command},
    {"set", set_command},
    {"who", who_command},
    {"note", note_command},
    {"clock", clock_command},
    {"recap", recap_command},
    {"undo", undo_command},
});

Command command_named(std::string_view typed) {
    std::vector<std::string_view> names;
    names.reserve(makers.size());
    for (const auto& [name, make] : makers) names.push_back(name);
    if (typed.starts_with('-')) {
        fail("a command comes before '{}', one of {}; 'rpgtool --help' shows examples", shortened(typed),
             joined(names));
    }
    if (typed.find_first_of("0123456789") != std::string_view::npos) {
        fail("unknown command '{0}'; did you mean 'rpgtool roll {0}'?", shortened(typed));
    }
    return makers.at(position_of(typed, names, phrase("command"))).second();
}

/// How little it may say of an option, if the word asks for help.
std::optional<Telling> help_asked_by(std::string_view word) {
    if (word == "--help-all") return Telling::in_full;
    return word == "--help" || word == "-h" ? std::optional(Telling::by_name) : std::nullopt;
}

/// It is wanted before the words are parsed, as that can fail. A slip in it is left for the parser to tell.
std::optional<Language> language_among(const std::vector<std::string>& words) {
    for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
        std::string_view name = words[i];
        if (lang_option.is_written(name) && i + 1 < words.size()) {
            name = words[i + 1];
        } else if (!consume(name, "--lang=")) {
            continue;
        }
        for (const Catalogue& language : rows_for(Language{})) {
            if (language.name == folded(name)) return language.id;
        }
    }
    return std::nullopt;
}

/// Its language is wanted for help, and for slips in the words. One that has faults is left for the command
/// to read, which tells them.
void look_for_campaign(Context& context) {
    try {
        bool has_faults = false;
        Files quiet(context.files.storage(), [&](const Message&) { has_faults = true; });
        CampaignFile file = find_campaign(quiet);
        context.console.set_language(file.language.value_or(context.language));
        if (!has_faults) context.nearest_campaign = std::make_unique<CampaignFile>(std::move(file));
    } catch (const std::runtime_error&) {
        context.console.set_language(context.language);
    }
}

/// --lang may stand before the command too.
std::vector<std::string> with_language_last(std::vector<std::string> words) {
    const auto is_lang = [](const std::string& word) {
        return lang_option.is_written(word.substr(0, word.find('=')));
    };
    if (words.empty() || !is_lang(words.front())) return words;
    const std::ptrdiff_t length = lang_option.is_written(words.front()) && words.size() > 1 ? 2 : 1;
    std::rotate(words.begin(), words.begin() + length,
                std::ranges::find(words.begin() + length, words.end(), "--"));
    return words;
}

}  // namespace

std::vector<Command> all_commands() {
    std::vector<Command> commands;
    commands.reserve(makers.size());
    for (const auto& [name, make] : makers) commands.push_back(make());
    return commands;
}

void run_command_line(const std::vector<std::string>& typed, Context& context, Terminal& terminal) {
    const auto print = [&](std::string_view text) { context.console.write(text); };
    const std::optional<Language> language = language_among(typed);
    if (language) {
        context.console.set_language(*language);
    } else {
        look_for_campaign(context);
    }
    const std::vector<std::string> words = with_language_last(typed);
    if (words.empty() || (language && words.front().starts_with("--lang") && words.size() <= 2))
        return print(overview(all_commands(), context.console.language()));

    const std::string& first = words.front();
    if (first == "help" || help_asked_by(first)) {
        if (words.size() == 1 || words[1].starts_with("--lang"))
            return print(overview(all_commands(), context.console.language()));
        return print(help_for(command_named(words[1]), help_asked_by(first).value_or(Telling::by_name),
                              context.console.language()));
    }
    if (first == "--version" || first == "-V") return print("rpgtool " RPGTOOL_VERSION "\n");
    if (first == "--man") return print(man_page(all_commands(), context.console.language()));
    if (first == "--completions") {
        const std::string shell = words.size() > 1 ? words[1] : "";
        return print(completions(shell, all_commands(), context.console.language()));
    }
    run_command(command_named(first), {words.begin() + 1, words.end()}, context);
    if (context.opened) drive_prompt(context, terminal);
}

void run_command(const Command& command, const std::vector<std::string>& words, Context& context) {
    if (const std::optional<Language> language = language_among(words))
        context.console.set_language(*language);
    for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
        const std::optional<Telling> least = help_asked_by(words[i]);
        // After an option that wants a value, --help still asks what that is.
        if (!least || (words[i] == "-h" && i > 0 && command.takes_a_value(words[i - 1]))) continue;
        // At a prompt that writes for a program, help would break the stream.
        if (context.format != Format::text)
            return context.console.write_aside(help_for(command, *least, context.console.language()));
        return context.write(help_for(command, *least, context.console.language()));
    }
    Arguments arguments(command, words);
    if (!command.opens_its_own_campaign) open_campaign(arguments, context);
    // A file that was asked for by name is read even if the command has no use for it. `set` reads it in its
    // own time.
    if (context.campaign && arguments.given(people_option) && command.operands != Operands::changes)
        context.campaign->people();
    if (context.campaign && arguments.given(bestiary_option)) context.campaign->creatures();
    context.files.all_or_nothing([&] { command.run(arguments, context); });
}

}  // namespace rpgtool::commands
