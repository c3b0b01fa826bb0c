#pragma once

#include "commands/prompt/typed_line.hpp"
#include "commands/prompt_state.hpp"
#include "files/no_files.hpp"

namespace rpgtool::commands {

/// Whose lines they are. A stranger's get no files, no choice of dice, and little time.
enum class Trust { user, stranger };

inline constexpr Allowance for_strangers{.choose_dice = false,
                                         .choose_format = false,
                                         .open_prompt = false,
                                         .most_records = 100,
                                         .roll_for_free = false};

/// Obeys the lines that every prompt takes: the commands, `as`, `let`, `again` and `willpower`.
class Interpreter {
public:
    /// Each line gets a copy of `prompt`, with `console` for its own. Tab completes for as long as this
    /// lives.
    Interpreter(const Context& prompt, Console& console, PromptState& prompt_state, Trust trust);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    /// What every line starts from.
    [[nodiscard]] Context& context() { return lines_; }
    /// Words that the prompt itself obeys, for completing and suggesting.
    void add_verbs(const std::vector<std::string_view>& verbs);
    [[nodiscard]] const std::vector<std::string_view>& verbs() const { return verbs_; }

    /// The line, or for `again` the one before it.
    TypedLine take(std::string_view typed);
    [[nodiscard]] bool knows(const TypedLine& line) const;
    /// A line that it does not know is a roll.
    void obey(const TypedLine& line);
    /// Says whether the topic is a command, whose help it has then written.
    bool help_with(std::string_view topic);

private:
    [[nodiscard]] const Command* command_for(std::string_view verb) const;
    void roll(const TypedLine& line, Context& context) const;
    void choose_roller(const TypedLine& line, Context& context);
    void name_roll(const TypedLine& line, Context& context);

    NoFiles sealed_;
    Context lines_;
    PromptState& prompt_state_;
    Trust trust_;
    std::vector<Command> commands_;
    std::vector<std::string_view> verbs_{"again", "as", "let"};
    std::string last_line_;
    Completer outer_completer_;
};

/// What the verbs do, for a prompt's help.
inline constexpr Phrase interpreter_help =
    phrase(R"(as ana             who rolls from now on; 'as' alone ends that
let bless = 1d4    name a roll, until the prompt ends
again              the last line once more
willpower          spend it on the last V5 pool; 'willpower 1 4' picks the dice
roll, npc, table, who, set, attrs, dungeon    as after 'rpgtool'; try --help
)");

}  // namespace rpgtool::commands
