#include "commands/roll_request.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::string_view prompt_help = R"(type one roll on a line
3d6+2   d%   4dF   d66   (1d4)d6      dice, with + - * / ( )
4d6kh3   2d20kl   4d6dl1              keep or drop
3d6!   2d6r1   2d6ro<3   3d6min2      explode, reroll, clamp
6d10>=8   2d20kh+5 # attack           count dice; a label
5   3+2 -d 8 -x   7 --rules v20       a pool of d10, with its options
quit                                  or Ctrl-D)";

RollRequest request_of(Program program, const PoolOptions& options, Context& context) {
    RollRequest request{std::move(program), std::nullopt};
    request.pool = options.pool_for(request.program);
    context.warn(request.program.warnings);
    return request;
}

std::string_view before_label(std::string_view line) {
    return line.substr(0, line.find('#'));
}

bool has_options(std::string_view line) {
    return std::ranges::any_of(words_of(before_label(line)), [](const std::string& word) {
        return looks_like_option(word) || word.starts_with("--");
    });
}

/// Of a roll that carries pool options of its own, as in "5 -d 8".
RollRequest request_with_options(std::string_view line, PoolOptions options, Context& context) {
    const std::string_view roll = before_label(line);
    Arguments arguments(roll_command(), words_of(roll));
    options.read(arguments);
    arguments.reject_unused("on a line, which takes only pool options");
    return request_of(parse_notation(joined(arguments.operands(), " ").append(line.substr(roll.size()))),
                      options, context);
}

RollRequest request_of_line(std::string_view line, PoolOptions options, Context& context) {
    if (has_options(line)) return request_with_options(line, options, context);
    Program program = parse_notation(line);
    // At a prompt, the options that it was started with are for its pools, and other dice are welcome too.
    const std::optional<PlainDice> dice = program.plain_dice();
    if (context.console.is_interactive() && (!dice || dice->sides != 10)) options.given = nullptr;
    return request_of(std::move(program), options, context);
}

}  // namespace

RollRequest request_of_words(const std::vector<std::string>& words, const PoolOptions& options,
                             Context& context) {
    const std::string text = joined(words, " ");
    Program program;
    try {
        program = parse_notation(text);
    } catch (const InputError&) {
        // '5 -d8' takes a die away, but '5 -d 8' can only be a pool that was quoted with its options.
        const auto is_option = [](const std::string& word) {
            return looks_like_option(word) && (word.size() == 2 || word[1] == '-');
        };
        if (std::ranges::none_of(words_of(before_label(text)), is_option)) throw;
        return request_with_options(text, options, context);
    }
    return request_of(std::move(program), options, context);
}

void serve_lines(Context& context, const Page& page, const PoolOptions& options,
                 const std::function<void(const RollRequest&)>& serve) {
    // "roll -d20" is a slip for "roll d20", and must not wait for input.
    PoolOptions difficulty_alone{.rules = options.rules, .default_rules = options.default_rules};
    difficulty_alone.pool.difficulty = options.pool.difficulty;
    if (options.pool.difficulty) static_cast<void>(difficulty_alone.of_size(1));

    Console& console = context.console;
    const bool interactive = console.is_interactive();
    if (interactive) console.report("type a roll such as 3d6+2 or 5 -d 8, or 'help'; Ctrl-D or 'quit' ends");
    for (std::uint64_t number = 1;; ++number) {
        try {
            if (!console.input_is_ready()) page.out.flush();
            const std::optional<std::string> line = context.read_line("roll> ");
            if (!line) return;
            const std::string word = interactive ? folded(*line) : "";
            if (word == "quit" || word == "exit") return;
            if (word == "help") {
                console.report(prompt_help);
            } else if (!line->empty()) {
                serve(request_of_line(*line, options, context));
            }
        } catch (const InputError& error) {
            if (!interactive) fail("line {}: {}", number, error.what());
            console.report(error.what());
        }
    }
}

}  // namespace rpgtool::commands
