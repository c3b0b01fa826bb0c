#include "modes/roll_mode.hpp"

namespace rpgtool::commands {
namespace {

constexpr Phrase prompt_help = phrase(R"(type one roll on a line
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

/// "roll -d20" is a slip for "roll d20", and must not wait for input.
void check_difficulty(const PoolOptions& pools) {
    PoolOptions difficulty_alone{.rules = pools.rules, .default_rules = pools.default_rules};
    difficulty_alone.pool.difficulty = pools.pool.difficulty;
    if (pools.pool.difficulty) static_cast<void>(difficulty_alone.of_size(1));
}

/// Such as --odds, which makes a line a command of its own.
bool has_other_options(std::string_view line) {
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

}  // namespace

RollMode::RollMode(Context& context, const BatchOptions& batch, const Destination& destination,
                   LineOptions options, Answer answer)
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

Phrase RollMode::help() const {
    return prompt_help;
}

void RollMode::enter() {
    if (opener.console.is_interactive())
        opener.console.report(
            phrase("type a roll such as 3d6+2 or 5 -d 8, or 'help'; Ctrl-D or 'quit' ends"));
}

bool RollMode::take(const TypedLine& line, const VerbNames& /*verbs*/) {
    if (opener.console.is_interactive() && has_other_options(line.text)) return false;
    opener.campaign->look_again();
    const auto parse = [&](const OuterNames& names) {
        return program_of_line(line.text, options_, names, opener.console);
    };
    answer_(Rollers(opener, state_.standing.rollers, parse), batch_);
    return true;
}

void RollMode::leave() {
    opener.files.all_or_nothing([&] { batch_.finish(); });
}

Message RollMode::abandon(const Message& error, std::uint64_t line) {
    return is_bad_input(error.code()) ? message("line {}: {}", line, error) : error;
}

}  // namespace rpgtool::commands
