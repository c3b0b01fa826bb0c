#pragma once

#include "run/mode.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {

/// `roll` with no expression: a roll a line, all in one batch. A mistake ends a piped run, but not a
/// person's.
class RollMode final : public Mode {
public:
    /// Rolls a line, or gives its odds.
    using Answer = std::function<void(const Rollers&, Batch&)>;

    RollMode(Context& context, const BatchOptions& batch, const Destination& destination, LineOptions options,
             Answer answer)
        : Mode(ModeKind::roll, context),
          batch_(context, batch, destination),
          options_(std::move(options)),
          answer_(std::move(answer)),
          state_{batch_.dice(), batch.explain, options_.as_defaults()} {
        check_difficulty(options_.pools);
        context.protect_input();
        page = &batch_.page();
        // Its own rolls are the command's, with none of a stranger's limits.
        context.prompt_state = &state_;
        context.reader = reader;
    }

    [[nodiscard]] Batch& batch() { return batch_; }

    [[nodiscard]] PromptState& state() override { return state_; }
    [[nodiscard]] std::string prompt() override { return "roll> "; }

    [[nodiscard]] Phrase help() const override {
        return phrase(R"(type one roll on a line
3d6+2   d%   4dF   d66   (1d4)d6      dice, with + - * / ( )
4d6kh3   2d20kl   4d6dl1              keep or drop
3d6!   2d6r1   2d6ro<3   3d6min2      explode, reroll, clamp
6d10>=8   2d20kh+5 # attack           count dice; a label
r = d20; if r = 20 then 2d6 else d6   names and branches
max(d8!, d6!)   {d6, d8, d10}kh2      functions and groups
6 x 4d6kh3   d20+5; 2d6   6 vs 4      several results; a contest
5   3+2 -d 8 -x   7 --rules v20       a pool of d10, with its options
pbta +1   roll --list                 a named roll
)");
    }

    void enter() override {
        if (opener.console.is_interactive())
            opener.console.report(
                phrase("type a roll such as 3d6+2 or 5 -d 8, or 'help'; Ctrl-D or 'quit' ends"));
    }

    bool take(const TypedLine& line, const VerbNames& /*verbs*/) override {
        if (opener.console.is_interactive() && has_other_options(line.text)) return false;
        opener.campaign->look_again();
        const auto parse = [&](const OuterNames& names) {
            return program_of_line(line.text, options_, names, opener.console);
        };
        answer_(Rollers(opener, state_.standing.rollers, parse), batch_);
        return true;
    }

    void flush() override { page->out.flush(); }
    void leave() override {
        opener.files.all_or_nothing([&] { batch_.finish(); });
    }
    [[nodiscard]] bool is_ended_by(const Message& /*error*/) override { return role == Role::stranger; }

    Message abandon(const Message& error, std::uint64_t line) override {
        return is_bad_input(error.code()) ? message("line {}: {}", line, error) : error;
    }

private:
    /// "roll -d20" is a slip for "roll d20", and must not wait for input.
    static void check_difficulty(const PoolOptions& pools) {
        PoolOptions difficulty_alone{.rules = pools.rules, .default_rules = pools.default_rules};
        difficulty_alone.pool.difficulty = pools.pool.difficulty;
        if (pools.pool.difficulty) static_cast<void>(difficulty_alone.of_size(1));
    }

    /// Such as --odds, which makes a line a command of its own.
    static bool has_other_options(std::string_view line) {
        const std::vector<const Option*> pool_options = pool_group().options;
        return std::ranges::any_of(words_in(line), [&](const std::string& word) {
            const std::string name = word.substr(0, word.find('='));
            const auto is_named = [&](const Option* option) {
                return name == formatted("--{}", option->name) || name[1] == option->letter;
            };
            return looks_like_option(word) && !is_named(&give_option) &&
                   std::ranges::none_of(pool_options, is_named);
        });
    }

    Batch batch_;
    LineOptions options_;
    Answer answer_;
    PromptState state_;
};

}  // namespace rpgtool::commands
