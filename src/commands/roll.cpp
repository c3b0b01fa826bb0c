#include "render/roll.hpp"

#include "commands/batch.hpp"
#include "commands/roll_odds.hpp"

// The command `roll`.

namespace rpgtool::commands {
namespace {

constexpr std::string_view description = R"(
An expression with no dice in it, such as 3+2, is a pool of that many d10. Anything else is dice
notation: 3d6, d%, 4dF, d66, + - * / ( ), keep or drop (kh3 kl1 dh1 dl1), explode (! !! !p), reroll (r1
ro1), clamp (min2 max5), count (>=8 f1) and a '# label'. It has names (r = d20;), branches (if, then,
else), "words", groups ({d6, d8}kh1), listed faces (d{0,1,2}), several results (; and 6 x), contests
(vs), and max, min, abs, floor, ceil, round, count, highest, lowest, sets and pool. Quote it, as the
shell wants > ! * # ; { for itself.
With no expression, rolls one a line from standard input.
)";

std::vector<std::string_view> formats() {
    return format_names({Medium::terminal, Medium::json, Medium::csv, Medium::vector});
}

constexpr Option format = format_option(formats);

/// Calls `run(roll, write)` with the two halves of the line's record.
template <class Run>
void with_roller(const Page& page, const Program& program, Run run) {
    RolledLine reused;
    const auto roll = [&](Rng& rng, std::uint64_t) -> const RolledLine& {
        roll_notation(program, rng, reused);
        return reused;
    };
    run(roll,
        [&](const RolledLine& rolled, const Stamp& stamp) { write_roll(page, program, rolled, stamp); });
}

void run(Arguments& arguments, Context& context) {
    LineOptions options{{.default_rules = context.default_rules}};
    options.read(arguments);
    arguments.require(grid_option, odds_option);
    arguments.require(vary_option, odds_option);
    if (const auto precision = odds_request(arguments))
        return show_odds(arguments, context, format, options, *precision);

    const BatchOptions batch_options = BatchOptions::from(arguments);
    Batch batch(context, batch_options,
                destination_of(arguments, context, format,
                               {"a roll", {Medium::terminal, Medium::json, Medium::csv, Medium::bare}}));
    if (arguments.operands().empty()) {
        if (arguments.given(count_option)) {
            fail("--count needs a roll to repeat; give one, as in 'rpgtool roll 3d6 -n 5'");
        }
        if (context.console.is_interactive()) batch.attend();
        serve_lines(context, batch.page(), options, [&](const Program& program) {
            with_roller(batch.page(), program, [&](auto roll, auto write) { batch.next(roll, write); });
        });
    } else {
        const Program program = program_of_words(arguments.operands(), options);
        context.warn(program.warnings);
        with_roller(batch.page(), program, [&](auto roll, auto write) { batch.all(roll, write); });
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
             {"'r = d20; if r = 20 then 2d6 else d6'", "A roll that is read twice"},
             {"n -d 8 --odds --vary n=1..12", "How many dice it takes"},
             {"7 --rules v5 --hunger 2 -d 3", "Another edition"},
             {"--odds --grid --rules v20", "Success by dice and difficulty"}},
            {{"Names", {&give_option}},
             pool_group(),
             dice_group(),
             {"Odds", {&odds_option, &exact_option, &vary_option, &grid_option}},
             output_group(format)},
            run};
}

}  // namespace rpgtool::commands
