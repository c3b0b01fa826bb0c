#include "commands/prompt/roll_prompt.hpp"

#include "commands/prompt/interpreter.hpp"
#include "commands/prompt/relay.hpp"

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

void serve_lines(Context& context, PromptState& prompt_state, const Page& page, const LineOptions& options,
                 const std::function<void(const Rollers&)>& serve) {
    check_difficulty(options.pools);
    Console& console = context.console;
    const bool interactive = console.is_interactive();
    PageRelay relay(console, page);
    prompt_state.standing = options.as_defaults();
    Interpreter interpreter(context, relay, prompt_state, interactive ? Trust::user : Trust::stranger);
    interpreter.add_verbs({"help", "quit"});
    interpreter.context().format = page.format.id;
    interpreter.context().language = page.language;
    interpreter.context().may.open_prompt = false;
    Context own(context, console, context.files.storage());
    own.prompt_state = &prompt_state;

    const auto obey = [&](const TypedLine& line) {
        if (!interpreter.knows(line) && !(interactive && has_other_options(line.text))) {
            const auto parse = [&](const OuterNames& names) {
                return program_of_line(line.text, options, names, console);
            };
            return serve(Rollers(own, prompt_state.standing.cast, parse));
        }
        if (page.format.id == Format::csv)
            fail("only rolls fit the columns of CSV; write text or JSON to use commands");
        interpreter.obey(line);
    };
    if (interactive)
        console.report(phrase("type a roll such as 3d6+2 or 5 -d 8, or 'help'; Ctrl-D or 'quit' ends"));
    for (std::uint64_t number = 1;; ++number) {
        try {
            if (!console.input_is_ready()) page.out.flush();
            const std::optional<std::string> typed = context.read_line("roll> ");
            if (!typed || (interactive && asks_to_quit(*typed, page.language))) return;
            if (interactive && asks_for_help(*typed, page.language)) {
                console.report(message("{}{}quit               or Ctrl-D", prompt_help, interpreter_help));
            } else if (!typed->empty()) {
                obey(interpreter.take(*typed));
            }
        } catch (const Error& error) {
            if (!interactive) fail("line {}: {}", number, error.message());
            console.report(error.message());
        }
    }
}

}  // namespace rpgtool::commands
