#include "commands/attempts.hpp"
#include "run/fights.hpp"
#include "run/rollers.hpp"
#include "session/verbs.hpp"

namespace rpgtool::commands {
namespace {

using Candidates = std::vector<std::string>;

void add(Candidates& words, const auto& more, std::string_view before = "", std::string_view after = "") {
    for (const auto& word : more) words.push_back(formatted("{}{}{}", before, word, after));
}

Candidates table_names(const Campaign& campaign) {
    TableLibrary library;
    Candidates names;
    for (const TableFile* file : campaign.load_tables(library)) add(names, file->names());
    return names;
}

/// What can stand in a roll.
Candidates names_in_a_roll(std::string_view word, Context& context) {
    const Roster& people = context.people();
    Candidates names;
    if (const std::size_t dot = word.find('.'); dot != std::string_view::npos) {
        for (const Chosen& member : people.choose(word.substr(0, dot)))
            add(names, member.person->keys(), word.substr(0, dot + 1));
        return names;
    }
    const std::string& cast = context.prompt_state->standing.rollers;
    add(names, names_for(context, cast.empty() ? nullptr : people.choose(cast).front().person).names());
    add(names, people.short_names(), "", ".");
    return names;
}

Candidates people_to_name(Context& context) {
    Candidates names = context.people().short_names();
    add(names, context.people().creatures().short_names());
    names.emplace_back("all");
    return names;
}

/// The game's actions, and the attacks of whoever rolls.
Candidates deeds(Context& context) {
    Candidates names;
    const Game& game = context.game();
    for (const Action& action : game.actions.all())
        names.insert(names.end(), {action.roll.name, key_for(game.in(context.language, action.roll.name))});
    const std::string& cast = context.prompt_state->standing.rollers;
    const Person* self = whose_turn(context);
    if (self == nullptr && !cast.empty()) self = context.people().choose(cast).front().person;
    if (self == nullptr || names.empty()) return names;
    for (const Attack& attack : self->attacks) names.push_back(key_for(attack.name));
    return names;
}

/// Null unless the last of the words is one that takes a value.
const Option* option_at_end(const Command& command, const Candidates& words) {
    for (const Option* option : command.options()) {
        if (!words.empty() && words.back() == formatted("--{}", option->name) &&
            option->takes != Takes::nothing)
            return option;
    }
    return nullptr;
}

Candidates candidates(std::string_view before, std::string_view word, const Command& command,
                      Context& context) {
    Candidates found;
    const Option* const option = option_at_end(command, words_of(before));
    const bool wants_people =
        option != nullptr ? option->name == "as"
                          : command.operands == Operands::person || before.find("--reset") != npos ||
                                (command.operands == Operands::changes && before.find("--remove") != npos);
    if (word.starts_with('-')) {
        for (const Option* each : command.options()) found.push_back(formatted("--{}", each->name));
    } else if (wants_people) {
        found = people_to_name(context);
    } else if (option != nullptr) {
        add(found, option->name == "with" ? deeds(context) : Candidates());
        add(found, option->listed());
    } else if (command.operands == Operands::clock) {
        for (const Clock& clock : context.clocks()) found.push_back(key_for(clock.name));
    } else if (command.operands == Operands::fight) {
        found = people_to_name(context);
        add(found,
            words_of(words_of(before).size() == 1 ? "next auto add remove move end" : "vs before after"));
    } else if (command.operands == Operands::conditions) {
        found = words_of(before).size() == 1 ? people_to_name(context)
                                             : context.game().condition_names(context.language);
    } else if (command.operands == Operands::game) {
        add(found, shipped_games());
    } else if (command.operands == Operands::action ||
               (!words_of(before).empty() && is_an_action(before, context))) {
        found = command.operands == Operands::action && words_of(before).size() == 1
                    ? deeds(context)
                    : people_to_name(context);
    } else if (command.operands == Operands::expression || command.operands == Operands::changes ||
               command.operands == Operands::places) {
        found = names_in_a_roll(word, context);
        if (trimmed(before).empty() && context.reader != Role::player) add(found, deeds(context));
    }
    return found;
}

/// An option has its dashes, but a minus sign is no part of a name.
std::string_view last_word(std::string_view typed) {
    const std::string_view whole = typed.substr(typed.find_last_of(" \t") + 1);
    if (whole.starts_with("--")) return whole;
    std::size_t start = whole.size();
    while (start > 0 && (is_word_part(whole[start - 1]) || whole[start - 1] == '.')) --start;
    return whole.substr(start);
}

}  // namespace

Completions completions_of(std::string_view typed, std::string_view verb,
                           const std::vector<std::string>& verbs, const std::vector<Command>& commands,
                           Context& context) {
    std::string_view word = last_word(typed);
    const std::string_view before = typed.substr(0, typed.size() - word.size());
    const TypedLine line(before);
    auto command = std::ranges::find(commands, line.text.empty() ? "" : verb, &Command::name);
    if (command == commands.end()) command = std::ranges::find(commands, "roll", &Command::name);

    Candidates all;
    if (line.text.empty()) add(all, verbs);
    try {
        context.campaign->look_again();
        if (command->name == "table" && std::ranges::count(verbs, "table") > 0 &&
            typed.find(" -") == std::string_view::npos) {
            // A table's name may have spaces in it.
            const std::string name = TypedLine(typed).rest;
            word = typed.substr(name.empty() ? typed.size() : typed.rfind(name));
            all = table_names(*context.campaign);
        } else {
            add(all, verb == "as" && !line.text.empty() ? people_to_name(context)
                                                        : candidates(before, word, *command, context));
        }
    } catch (const std::runtime_error&) {
        // The line will tell of that when it is entered.
    }
    std::erase_if(
        all, [start = folded(word)](const std::string& each) { return !folded(each).starts_with(start); });
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return {word.size(), std::move(all)};
}

}  // namespace rpgtool::commands
