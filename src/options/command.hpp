#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.hpp"

namespace rpgtool::commands {

class Arguments;
class Context;

using Choices = std::vector<std::string_view> (*)();

enum class Takes { nothing, value, values, input_file, input_files, output_file, folder };

/// The one definition of an option: parsing, --help, the man page and the completions all come from it.
struct Option {
    std::string_view name;
    Phrase placeholder;
    Phrase help;
    Takes takes = Takes::value;
    Choices choices = nullptr;
    char letter = '\0';

    /// As --name, or by its letter.
    [[nodiscard]] bool is_written(std::string_view word) const {
        return (word.starts_with("--") && word.substr(2) == name) ||
               (word.size() == 2 && word[0] == '-' && word[1] == letter);
    }
    [[nodiscard]] bool may_be_repeated() const {
        return takes == Takes::values || takes == Takes::input_files;
    }
    [[nodiscard]] std::vector<std::string_view> listed() const {
        return choices == nullptr ? std::vector<std::string_view>{} : choices();
    }
};

constexpr Option flag(std::string_view name, Phrase help, char letter = '\0') {
    return {name, {}, help, Takes::nothing, {}, letter};
}

/// How much --help says of some options. All are explained by --help-all.
enum class Telling { in_full, by_name };

struct OptionGroup {
    Phrase title;
    std::vector<const Option*> options;
    Telling telling = Telling::in_full;
};

struct Example {
    std::string_view arguments;
    Phrase meaning;
};

enum class Operands {
    none,
    file,
    expression,
    changes,
    person,
    places,
    action,
    text,
    clock,
    game,
    group,
    fight,
    conditions
};

struct Command {
    std::string_view name;
    Operands operands = Operands::none;
    Phrase summary;
    Phrase description;
    std::vector<Example> examples;
    std::vector<OptionGroup> groups;
    void (*run)(Arguments&, Context&) = nullptr;
    bool opens_its_own_campaign = false;  ///< If not, it is open before `run`.
    Choices first_words = nullptr;        ///< Those of its operands that a shell can complete.

    [[nodiscard]] std::vector<std::string_view> listed() const {
        return first_words == nullptr ? std::vector<std::string_view>{} : first_words();
    }

    /// Whether the word is an option of its own that the next word is the value of.
    [[nodiscard]] bool takes_a_value(std::string_view word) const {
        return std::ranges::any_of(options(), [&](const Option* option) {
            return option->is_written(word) && option->takes != Takes::nothing;
        });
    }
    [[nodiscard]] std::vector<const Option*> options() const {
        std::vector<const Option*> all;
        for (const OptionGroup& group : groups) {
            all.insert(all.end(), group.options.begin(), group.options.end());
        }
        return all;
    }
};

Command attrs_command();
Command roll_command();
Command dungeon_command();
Command table_command();
Command npc_command();
Command set_command();
Command who_command();
Command undo_command();
Command do_command();
Command fight_command();
Command mark_command();
Command unmark_command();
Command note_command();
Command clock_command();
Command recap_command();
Command game_command();
Command play_command();
/// Only a prompt has it.
Command willpower_command();

std::vector<Command> all_commands();

// Help, the man page and completions, which all come from the commands' tables of options.

std::string overview(const std::vector<Command>& commands, Language language);
/// With `Telling::by_name`, the groups that allow it only have their options listed.
std::string help_for(const Command& command, Telling least, Language language);
std::string man_page(const std::vector<Command>& commands, Language language);
/// The script for bash, zsh or fish. Any other `shell` is an error.
std::string completions(std::string_view shell, const std::vector<Command>& commands, Language language);

}  // namespace rpgtool::commands
