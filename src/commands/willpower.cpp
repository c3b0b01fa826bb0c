#include "notation/parse.hpp"
#include "pool/roll.hpp"
#include "render/roll.hpp"
#include "run/batch.hpp"

// The command `willpower`.

namespace rpgtool::commands {
namespace {

constexpr Phrase willpower_description = phrase(R"(
Spends Willpower on the last V5 pool: up to three of its dice are rolled again, but no hunger die. It takes
the first that failed, unless you give their places, counting from 1.
)");

constexpr Result willpower_result{phrase("Willpower"),
                                  {OutputKind::text, OutputKind::json, OutputKind::values}};

constexpr Option willpower_format = format_option(formats_of<willpower_result>);
constexpr Option whose_option{"as", phrase("WHO"), phrase("Whose pool, after a roll for several people")};

std::vector<std::size_t> places_in(const std::vector<std::string>& operands) {
    std::vector<std::size_t> places;
    for (const std::string& word : words_of(joined(operands, " "), " ,")) {
        const std::optional<std::size_t> place = parse_number<std::size_t>(word);
        if (!place) {
            fail(
                "willpower takes the places of dice, as in willpower 1 4, and '{}' is not one; for a value "
                "of "
                "that name, write: roll willpower",
                shortened(word));
        }
        places.push_back(*place);
    }
    return places;
}

/// A line that is just this pool, for the writers of rolls.
Program program_for(const CheckedPool& pool) {
    Program program = parse_line(std::to_string(pool.setup.dice), {});
    make_numbers_pools(
        program, [&](std::optional<RuleSet>) { return Pool(pool); }, std::nullopt);
    return program;
}

PromptState::LastPool& pool_wanted(Arguments& arguments, Context& context) {
    std::vector<PromptState::LastPool>& pools = context.prompt_state->last_pools;
    if (pools.empty()) {
        fail(
            "there is no V5 pool to spend Willpower on; roll one first, or for a value of that name, write: "
            "roll willpower");
    }
    if (const std::optional<std::string> who = arguments.text(whose_option)) {
        const std::string& name = context.people().one(*who).name;
        const auto theirs = std::ranges::find(pools, name, &PromptState::LastPool::character);
        if (theirs == pools.end())
            fail("{} has no pool of their own in the last V5 roll; leave --as out, or roll for them first",
                 name);
        return *theirs;
    }
    if (pools.size() > 1) {
        context.console.warn(message("that roll had {} pools, and this is the last of them; for another, {}",
                                     pools.size(),
                                     pools.back().character.empty() ? phrase("roll each on a line of its own")
                                                                    : phrase("add --as and the name")));
    }
    return pools.back();
}

void run_willpower(Arguments& arguments, Context& context) {
    const std::vector<std::size_t> places = places_in(arguments.operands());
    PromptState::LastPool& last = pool_wanted(arguments, context);
    const WillpowerReroll second_try(last.record.pool, last.record.roll, places);
    const auto program = std::make_shared<const Program>(program_for(second_try.pool()));
    const syntax::Statement& pool = program->statements().front();
    const Destination destination = destination_of(arguments, context, willpower_format, willpower_result);

    if (const std::optional<Precision> precision = odds_request(arguments)) {
        if (destination.format == Format::quiet) fail("odds cannot be written as bare values; leave -q out");
        arguments.reject_unused(phrase("with --odds"));
        Budget budget = context.budget;
        const auto odds =
            std::make_shared<const ResultOdds>(ResultOdds{second_try.odds(*precision, budget), {}, {}});
        const LineOdds line{program, {{&pool, odds}}, std::nullopt, last.character};
        return write_to(context, destination,
                        [&](const Page& page) { write_roll_odds(page, line, *precision); });
    }

    BatchOptions options = BatchOptions::from(arguments, context);
    options.seed_line = SeedLine::once_a_prompt;
    Batch batch(context, options, destination);
    RolledLine rolled{{program->root.get()}};
    rolled.root.parts.resize(1);
    rolled.root.parts[0].node = pool.value.get();
    const auto roll = [&](Rng& rng, std::uint64_t) {
        last.record = rolled.pools.emplace_back(PoolRecord{second_try.pool(), second_try.roll(rng)});
        rolled.root.total = rolled.root.parts[0].total = last.record.roll.total;
        return RollRecord{*program, rolled, last.character};
    };
    batch.next(roll, write_roll);
    batch.finish();
}

}  // namespace

Command willpower_command() {
    return {
        "willpower",
        Operands::places,
        phrase("Spend Willpower on the last V5 pool"),
        willpower_description,
        {{"1 4", phrase("Roll the first and the fourth die again")}, {"--odds", phrase("Is it worth it?")}},
        {{phrase("Pool"), {&whose_option}},
         dice_group_without_count(),
         {phrase("Odds"), {&odds_option, &exact_option}},
         output_group(willpower_format)},
        run_willpower};
}

}  // namespace rpgtool::commands
