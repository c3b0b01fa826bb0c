#include "render/roll.hpp"

#include "commands/batch.hpp"
#include "commands/roll_request.hpp"
#include "notation/odds.hpp"
#include "pool/odds.hpp"

// The command `roll`.

namespace rpgtool::commands {
namespace {

constexpr std::string_view description = R"(
An expression with no dice in it, such as 3+2, is a pool of that many d10. Anything else is dice
notation: 3d6, d%, 4dF, d66, + - * / ( ), keep or drop (kh3 kl1 dh1 dl1), explode (! !! !p), reroll (r1
ro1), clamp (min2 max5), count (>=8 f1) and a '# label'. Quote it, as the shell wants > ! * # for itself.
With no expression, rolls one a line from standard input.
)";

std::vector<std::string_view> formats() {
    return format_names({Medium::terminal, Medium::json, Medium::csv, Medium::vector});
}

constexpr Option format = format_option(formats);
constexpr Option grid_option =
    flag("grid", "With --odds: the chance of success for 1 to 10 dice against each difficulty");

/// Calls `run(roll, write)` with the two halves of the request's record.
template <class Run>
void with_roller(const Page& page, const RollRequest& request, Run run) {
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

void write_odds(const Page& page, const RollRequest& request, Precision precision, Budget budget) {
    if (request.pool) {
        return write_pool_odds(page, *request.pool, pool_odds(*request.pool, precision, budget), precision);
    }

    write_roll_odds(page, request.program, notation_odds(request.program, precision, budget), precision);
}

void show_grid(Arguments& arguments, Context& context, const PoolOptions& options, Precision precision) {
    if (!arguments.operands().empty() || options.pool.difficulty) {
        fail("--grid covers 1 to 10 dice and every difficulty; leave out the pool's size and --difficulty");
    }
    const Destination destination = destination_of(
        arguments, context, format, {"the grid", {Medium::terminal, Medium::json, Medium::csv}});
    arguments.reject_unused("with --odds");
    Budget budget = context.budget;
    std::vector<GridCell> cells;
    for (int dice = 1; dice <= 10; ++dice) {
        Pool pool = options.of_size(dice);
        const bool has_difficulty = CheckedPool(pool).reading.difficulty.has_value();
        for (int difficulty = 1; difficulty <= (has_difficulty ? 10 : 1); ++difficulty) {
            if (has_difficulty) pool.difficulty = difficulty;
            const CheckedPool checked(pool);
            cells.push_back(
                {checked, pool_odds(checked, precision, budget).outcomes.at(PoolOutcome::success)});
        }
    }
    write_to(context, destination, [&](const Page& page) { write_pool_grid(page, cells); });
}

void show_odds(Arguments& arguments, Context& context, const PoolOptions& options, Precision precision) {
    const bool from_lines = arguments.operands().empty();
    const Result result = from_lines
                              ? Result{"odds for a roll a line", {Medium::terminal, Medium::json}}
                              : Result{"odds", {Medium::terminal, Medium::json, Medium::csv, Medium::vector}};
    const Destination destination = destination_of(arguments, context, format, result);
    arguments.reject_unused("with --odds");
    write_to(context, destination, [&](const Page& page) {
        const auto serve = [&](const RollRequest& request) {
            write_odds(page, request, precision, context.budget);
        };
        if (from_lines) {
            serve_lines(context, page, options, serve);
        } else {
            serve(request_of_words(arguments.operands(), options, context));
        }
    });
}

void run(Arguments& arguments, Context& context) {
    PoolOptions options{.default_rules = context.default_rules};
    options.read(arguments);
    arguments.require(grid_option, odds_option);
    if (const auto precision = odds_request(arguments)) {
        if (arguments.flag(grid_option)) return show_grid(arguments, context, options, *precision);
        return show_odds(arguments, context, options, *precision);
    }

    const BatchOptions batch_options = BatchOptions::from(arguments);
    Batch batch(context, batch_options,
                destination_of(arguments, context, format,
                               {"a roll", {Medium::terminal, Medium::json, Medium::csv, Medium::bare}}));
    if (arguments.operands().empty()) {
        if (arguments.given(count_option)) {
            fail("--count needs a roll to repeat; give one, as in 'rpgtool roll 3d6 -n 5'");
        }
        if (context.console.is_interactive()) batch.attend();
        serve_lines(context, batch.page(), options, [&](const RollRequest& request) {
            with_roller(batch.page(), request, [&](auto roll, auto write) { batch.next(roll, write); });
        });
    } else {
        const RollRequest request = request_of_words(arguments.operands(), options, context);
        with_roller(batch.page(), request, [&](auto roll, auto write) { batch.all(roll, write); });
    }
    batch.finish();
}

}  // namespace

Command roll_command() {
    return {"roll",
            Operands::expression,
            "Roll a pool of d10, or any dice notation",
            description,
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

}  // namespace rpgtool::commands
