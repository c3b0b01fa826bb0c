#include "commands/roll_request.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::string_view prompt_help = R"(type one roll on a line
3d6+2   d%   4dF   d66   (1d4)d6      dice, with + - * / ( )
4d6kh3   2d20kl   4d6dl1              keep or drop
3d6!   2d6r1   2d6ro<3   3d6min2      explode, reroll, clamp
6d10>=8   2d20kh+5 # attack           count dice; a label
r = d20; if r = 20 then 2d6 else d6   names and branches
max(d8!, d6!)   {d6, d8, d10}kh2      functions and groups
6 x 4d6kh3   d20+5; 2d6   6 vs 4      several results; a contest
5   3+2 -d 8 -x   7 --rules v20       a pool of d10, with its options
quit                                  or Ctrl-D)";

Program parsed(std::string_view text, const LineOptions& options) {
    return parse_line(
        text, {.given = options.given, .pool_defaults = [&](auto) { return options.pools.defaults(); }});
}

Program with_pools(Program program, const LineOptions& options) {
    options.pools.find_pools(program);
    return program;
}

/// The words before the label. What is in quotes or in a tag stays whole.
std::vector<std::string> words_in(std::string_view line) {
    std::string mask = masked(line);
    mask.resize(std::min(mask.size(), mask.find('#')));
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<std::string> words;
    for (std::size_t end = 0, begin = 0;
         (begin = mask.find_first_not_of(spaces, end)) != std::string::npos;) {
        end = std::min(mask.size(), mask.find_first_of(spaces, begin));
        words.emplace_back(line.substr(begin, end - begin));
    }
    return words;
}

/// Of a roll that carries options of its own, as in "5 -d 8".
Program program_with_options(std::string_view line, LineOptions options) {
    const std::vector<std::string> words = words_in(line);
    Arguments arguments(roll_command(), words);
    options.read(arguments);
    arguments.reject_unused("on a line, which takes only pool options and --set");
    const std::string_view label = line.substr(std::min(line.size(), masked(line).find('#')));
    Program program = parsed(joined(arguments.operands(), " ").append(label), options);
    const auto check_name = [&](const std::string& name) {
        if (std::ranges::count(words, "-" + name) == 0) return;
        fail("-{0} could be an option, or take {0} away; write - {0} with a space, or spell the option out",
             name);
    };
    for (const syntax::Statement& statement : program.statements()) {
        if (statement.slot) check_name(statement.name);
    }
    for (const GivenName& given : options.given) check_name(given.name);
    return with_pools(std::move(program), options);
}

Program program_of_line(std::string_view line, LineOptions options, const Console& console) {
    const auto is_option = [](const std::string& word) {
        return looks_like_option(word) || word.starts_with("--");
    };
    if (std::ranges::any_of(words_in(line), is_option)) return program_with_options(line, options);
    Program program = parsed(line, options);
    // At a prompt, the options that it was started with are for its pools, and other dice are welcome too.
    const std::optional<PlainDice> dice = program.plain_dice();
    if (console.is_interactive() && (!dice || dice->sides != 10)) options.pools.given = nullptr;
    return with_pools(std::move(program), options);
}

/// A shell makes "d6kh1 d8kh1" of {d6,d8}kh1: values side by side, with nothing between them.
bool may_be_from_braces(const std::vector<std::string>& words) {
    const auto has_digit = [](const std::string& word) { return std::ranges::any_of(word, is_digit); };
    const auto are_values = [&](const std::string& a, const std::string& b) {
        return has_digit(a) && has_digit(b) && (is_word_part(a.back()) || a.back() == '!') &&
               is_word_part(b.front()) && !b.starts_with('t');
    };
    return std::ranges::adjacent_find(words, are_values) != words.end();
}

}  // namespace

void LineOptions::read(Arguments& arguments) {
    pools.read(arguments);
    read_given(arguments, given);
}

Program program_of_words(const std::vector<std::string>& words, const LineOptions& options) {
    const std::string text = joined(words, " ");
    Program program;
    try {
        program = parsed(text, options);
    } catch (const InputError& error) {
        // '5 -d8' takes a die away, but '5 -d 8' can only be a pool that was quoted with its options.
        const auto is_option = [](const std::string& word) {
            return looks_like_option(word) && (word.size() == 2 || word[1] == '-');
        };
        if (std::ranges::any_of(words_in(text), is_option)) return program_with_options(text, options);
        if (!may_be_from_braces(words)) throw;
        fail("{}\nIf you typed braces, the shell took them; put the roll in quotes, as in '{{d6, d8}}kh1'",
             error.what());
    }
    return with_pools(std::move(program), options);
}

void serve_lines(Context& context, const Page& page, const LineOptions& options,
                 const std::function<void(Program)>& serve) {
    const PoolOptions& pools = options.pools;
    // "roll -d20" is a slip for "roll d20", and must not wait for input.
    PoolOptions difficulty_alone{.rules = pools.rules, .default_rules = pools.default_rules};
    difficulty_alone.pool.difficulty = pools.pool.difficulty;
    if (pools.pool.difficulty) static_cast<void>(difficulty_alone.of_size(1));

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
                Program program = program_of_line(*line, options, console);
                context.warn(program.warnings);
                serve(std::move(program));
            }
        } catch (const InputError& error) {
            if (!interactive) fail("line {}: {}", number, error.what());
            console.report(error.what());
        }
    }
}

}  // namespace rpgtool::commands
