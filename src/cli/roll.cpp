#include "render/roll.hpp"

#include "cli/batch.hpp"
#include "cli/pool_options.hpp"
#include "cli/terminal.hpp"
#include "notation/odds.hpp"

namespace rpgtool::cli {
namespace {

std::vector<std::string_view> formats() {
    return {"text", "json", "csv", "svg"};
}

constexpr Option format = format_option(formats);
constexpr Option grid_option =
    flag("grid", "With --odds: the chance of success for 1 to 10 dice against each difficulty");

constexpr std::string_view prompt_help = R"(type one roll on a line
3d6+2   d%   4dF   d66   (1d4)d6      dice, with + - * / ( )
4d6kh3   2d20kl   4d6dl1              keep or drop
3d6!   2d6r1   2d6ro<3   3d6min2      explode, reroll, clamp
6d10>=8   2d20kh+5 # attack           count dice; a label
5   3+2 -d 8 -x   7 --rules v20       a pool of d10, with its options
quit                                  or Ctrl-D)";

/// One thing to roll: a pool, or else the notation.
struct Request {
    Program program;
    std::optional<CheckedPool> pool;
};

Request request_of(std::string_view text, const PoolOptions& options) {
    Request request{parse_notation(text), std::nullopt};
    request.pool = options.pool_for(request.program);
    for (const std::string& warning : request.program.warnings) warn(warning);
    return request;
}

/// A line may carry pool options of its own.
Request request_of_line(const std::string& line, PoolOptions options) {
    const std::size_t label = std::min(line.find('#'), line.size());
    std::vector<std::string> words = words_of(std::string_view(line).substr(0, label));
    const bool has_options = std::ranges::any_of(words, [](const std::string& word) {
        return word.size() > 1 && word[0] == '-' && (word[1] == '-' || is_letter(word[1]));
    });
    if (!has_options) {
        // At a prompt, the options that it was started with are for its pools, and other dice are welcome
        // too.
        const auto dice = is_interactive() ? parse_notation(line).plain_dice() : std::nullopt;
        if (is_interactive() && (!dice || dice->sides != 10)) options.given = nullptr;
        return request_of(line, options);
    }
    Arguments arguments(roll_command(), words);
    options.read(arguments);
    arguments.reject_unused("on a line, which takes only pool options");
    return request_of(joined(arguments.operands(), " ") + line.substr(label), options);
}

/// Gives each line's request to `serve`. A mistake ends a piped run, but not a person's.
template <class Serve>
void serve_lines(const Page& page, const PoolOptions& options, Serve serve) {
    // "roll -d20" is a slip for "roll d20", and must not wait for input.
    PoolOptions difficulty_alone{.rules = options.rules};
    difficulty_alone.pool.difficulty = options.pool.difficulty;
    if (options.pool.difficulty) (void)difficulty_alone.of_size(1);
    if (is_interactive()) report("type a roll such as 3d6+2 or 5 -d 8, or 'help'; Ctrl-D or 'quit' ends");
    for (std::uint64_t number = 1;; ++number) {
        try {
            if (!input_is_ready()) page.out.flush();
            const std::optional<std::string> line = read_line("roll> ");
            if (!line || (is_interactive() && (folded(*line) == "quit" || folded(*line) == "exit"))) return;
            if (is_interactive() && folded(*line) == "help") {
                report(prompt_help);
                continue;
            }
            if (!line->empty()) serve(request_of_line(*line, options));
        } catch (const InputError& error) {
            if (!is_interactive()) fail("line {}: {}", number, error.what());
            report(error.what());
        }
    }
}

/// Calls `run(roll, write)` with the two halves of the request's record.
template <class Run>
void with_roller(const Page& page, const Request& request, Run run) {
    if (request.pool) {
        run([&](Rng& rng, std::uint64_t) { return roll_pool(*request.pool, rng); },
            [&](const RolledPool& roll, const Stamp& stamp) {
                write_pool(page, request.program, *request.pool, roll, stamp);
            });
        return;
    }
    RolledNode reused;
    const auto roll = [&](Rng& rng, std::uint64_t) -> const RolledNode& {
        roll_notation(request.program, rng, reused);
        return reused;
    };
    run(roll, [&](const RolledNode& rolled, const Stamp& stamp) {
        write_roll(page, request.program, rolled, stamp);
    });
}

void write_odds(const Page& page, const Request& request, Precision precision) {
    if (request.pool) {
        return write_pool_odds(page, *request.pool, pool_odds(*request.pool, precision), precision);
    }
    Budget budget;
    write_roll_odds(page, request.program, notation_odds(request.program, precision, budget), precision);
}

void show_grid(Arguments& arguments, const PoolOptions& options, Precision precision) {
    if (!arguments.operands().empty() || options.pool.difficulty) {
        fail("--grid covers 1 to 10 dice and every difficulty; leave out the pool's size and --difficulty");
    }
    const Destination destination =
        destination_of(arguments, format, "the grid", {Format::text, Format::json, Format::csv});
    arguments.reject_unused("with --odds");
    std::vector<GridCell> cells;
    for (int dice = 1; dice <= 10; ++dice) {
        Pool pool = options.of_size(dice);
        const bool has_difficulty = CheckedPool(pool).reading.difficulty.has_value();
        for (int difficulty = 1; difficulty <= (has_difficulty ? 10 : 1); ++difficulty) {
            if (has_difficulty) pool.difficulty = difficulty;
            cells.push_back(
                {CheckedPool(pool), pool_odds(pool, precision).outcomes.at(PoolOutcome::success)});
        }
    }
    write_to(destination, [&](const Page& page) { write_pool_grid(page, cells); });
}

void show_odds(Arguments& arguments, const PoolOptions& options, Precision precision) {
    const bool from_lines = arguments.operands().empty();
    const Destination destination =
        from_lines ? destination_of(arguments, format, "odds for a roll a line", {Format::text, Format::json})
                   : destination_of(arguments, format, "odds",
                                    {Format::text, Format::json, Format::csv, Format::svg});
    arguments.reject_unused("with --odds");
    write_to(destination, [&](const Page& page) {
        const auto serve = [&](const Request& request) { write_odds(page, request, precision); };
        from_lines ? serve_lines(page, options, serve)
                   : serve(request_of(joined(arguments.operands(), " "), options));
    });
}

void run(Arguments& arguments) {
    PoolOptions options;
    options.read(arguments);
    arguments.require(grid_option, odds_option);
    if (const auto precision = odds_request(arguments)) {
        return arguments.flag(grid_option) ? show_grid(arguments, options, *precision)
                                           : show_odds(arguments, options, *precision);
    }

    const BatchOptions batch_options = BatchOptions::from(arguments);
    Batch batch(batch_options, destination_of(arguments, format, "a roll",
                                              {Format::text, Format::json, Format::csv, Format::quiet}));
    if (arguments.operands().empty()) {
        if (arguments.given(count_option)) {
            fail("--count needs a roll to repeat; give one, as in 'rpgtool roll 3d6 -n 5'");
        }
        if (is_interactive()) batch.attend();
        serve_lines(batch.page(), options, [&](const Request& request) {
            with_roller(batch.page(), request, [&](auto roll, auto write) { batch.next(roll, write); });
        });
    } else {
        const Request request = request_of(joined(arguments.operands(), " "), options);
        with_roller(batch.page(), request, [&](auto roll, auto write) { batch.all(roll, write); });
    }
    batch.finish();
}

}  // namespace

Command roll_command() {
    return {"roll",
            Operands::expression,
            "Roll a pool of d10, or any dice notation",
            "An expression with no dice in it, such as 3+2, is a pool of that many d10. Anything else is "
            "dice notation: "
            "3d6, d%, 4dF, d66, + - * / ( ), keep or drop (kh3 kl1 dh1 dl1), explode (! !! !p), reroll (r1 "
            "ro1), clamp "
            "(min2 max5), count (>=8 f1) and a '# label'. Quote it, as the shell wants > ! * # for itself. "
            "With no "
            "expression, rolls one a line from standard input.",
            {{"3+2 --difficulty 8 --explode", "A pool of five d10"},
             {"4d6kh3 --odds", "The chances of each total"},
             {"'2d20kh+5 # attack'", "Advantage, with a label"},
             {"7 --rules v5 --hunger 2 -d 3", "Another edition"},
             {"--odds --grid --rules v20", "Success by dice and difficulty"}},
            {pool_group(),
             dice_group(),
             {"Odds", {&odds_option, &exact_option, &grid_option}},
             output_group(format)},
            run};
}

}  // namespace rpgtool::cli
