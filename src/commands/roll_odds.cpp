#include "commands/roll_odds.hpp"

#include "modes/roll_mode.hpp"
#include "pool/odds.hpp"

namespace rpgtool::commands {
namespace {

/// Works out the odds of every result of every line in one question, on one budget.
class OddsCalculator {
public:
    OddsCalculator(Budget budget, Precision precision)
        : budget_(budget), held_(budget_, 0), precision_(precision) {}

    LineOdds odds_of(std::shared_ptr<const Program> program) {
        LineOdds line{std::move(program)};
        const bool is_one_of_many = varies_ || line.program->result_count() > 1;
        std::shared_ptr<const ResultOdds> odds;
        for (const syntax::Statement& statement : line.program->statements()) {
            if (statement.slot) continue;
            const bool is_repeat =
                odds && line.results.back().statement->source.begin == statement.source.begin;
            if (!is_repeat)
                odds = std::make_shared<const ResultOdds>(
                    result_odds(*line.program, *statement.value, precision_, budget_));
            if (is_one_of_many) pay_to_keep(*odds);
            line.results.push_back({&statement, odds});
        }
        return line;
    }

    std::vector<LineOdds> for_each(const Rollers& rollers) {
        varies_ = rollers.size() > 1;
        std::vector<LineOdds> lines;
        Budget::Pace pace(budget_, static_cast<double>(rollers.size()));
        for (std::size_t roller = 0; roller < rollers.size(); ++roller) {
            lines.emplace_back(odds_of(rollers.program(roller))).character = rollers.name(roller);
            or_too_large(phrase("ask about fewer people"), precision_, [&] { pace.end_round(); });
        }
        return lines;
    }

    std::vector<LineOdds> varied(const std::vector<std::string>& words, LineOptions options,
                                 const OuterNames& names, const std::vector<GivenName>& values) {
        varies_ = true;
        options.given.emplace_back();
        std::vector<LineOdds> lines;
        Budget::Pace pace(budget_, static_cast<double>(values.size()));
        for (const GivenName& value : values) {
            options.given.back() = value;
            try {
                lines.push_back(
                    odds_of(std::make_shared<const Program>(program_of_words(words, options, names))));
                or_too_large(advice, precision_, [&] { pace.end_round(); });
            } catch (const Error& error) {
                fail("with {}={}: {}", value.name, value.value, error.message());
            }
            lines.back().with = value;
            lines.back().character = names.owner().value_or(syntax::Owner{}).name;
        }
        return lines;
    }

private:
    static constexpr Phrase advice = phrase("ask about fewer results or values");

    /// Charges for keeping these odds in memory, and for setting them out beside the others.
    void pay_to_keep(const ResultOdds& odds) {
        Bytes bytes = 0;
        for (const Outcome& outcome : odds.totals.outcomes)
            bytes += 200 + static_cast<double>(outcome.chance.fraction.value_or("").size());
        for (const WordsChance& each : odds.words) bytes += 200 + static_cast<double>(each.words.size());
        or_too_large(advice, precision_, [&] {
            held_.grow(bytes);
            budget_.spend(2 * bytes);
        });
    }

    Budget budget_;
    Budget::Hold held_;
    Precision precision_;
    bool varies_ = false;
};

constexpr Result grid_result{phrase("the grid"), {OutputKind::text, OutputKind::json, OutputKind::rows}};
constexpr Result odds_of_lines_result{phrase("odds for a roll a line"), {OutputKind::text, OutputKind::json}};

void show_grid(Arguments& arguments, Context& context, const Option& format, const PoolOptions& options,
               Precision precision) {
    if (!arguments.operands().empty() || options.pool.difficulty) {
        fail("--grid covers 1 to 10 dice and every difficulty; leave out the pool's size and --difficulty");
    }
    const Destination destination = destination_of(arguments, context, format, grid_result);
    arguments.reject_unused(phrase("with --odds"));
    Budget budget = context.budget;
    std::vector<GridCell> cells;
    for (int dice = 1; dice <= 10; ++dice) {
        Pool pool = options.of_size(dice);
        const bool has_difficulty = CheckedPool(pool).setup.difficulty.has_value();
        for (int difficulty = 1; difficulty <= (has_difficulty ? 10 : 1); ++difficulty) {
            if (has_difficulty) pool.difficulty = difficulty;
            const CheckedPool checked(pool);
            cells.push_back(
                {checked, pool_odds(checked, precision, budget).outcomes.at(PoolOutcome::success)});
        }
    }
    write_to(context, destination, [&](const Page& page) { write_pool_grid(page, cells); });
}

void write_odds(const Page& page, const std::vector<LineOdds>& lines, Precision precision) {
    if (lines.size() == 1 && !lines.front().with) return write_roll_odds(page, lines.front(), precision);
    write_varied_odds(page, lines, precision);
}

std::vector<LineOdds> varied_odds(Context& context, const std::vector<std::string>& words,
                                  const LineOptions& options, const std::vector<GivenName>& values,
                                  Precision precision) {
    context.expect_records(static_cast<double>(values.size()));
    const Person* person = nullptr;
    if (!options.rollers.empty()) {
        const std::vector<Chosen> cast = context.people().choose(options.rollers);
        if (cast.size() > 1)
            fail("--vary makes a row of each value, and so is for one person; name just one");
        person = cast.front().person;
    }
    std::vector<LineOdds> lines =
        OddsCalculator(context.budget, precision).varied(words, options, names_for(context, person), values);
    // A warning is given only if it holds for every value.
    if (std::ranges::none_of(lines, [](const LineOdds& line) { return line.program->warnings.empty(); }))
        context.warn(lines.front().program->warnings);
    return lines;
}

}  // namespace

LineOdds odds_of(const Context& context, Program program, Precision precision) {
    return OddsCalculator(context.budget, precision)
        .odds_of(std::make_shared<const Program>(std::move(program)));
}

void show_odds(Arguments& arguments, Context& context, const Option& format, const LineOptions& options,
               Precision precision) {
    arguments.exclude(grid_option, give_option);
    arguments.exclude(grid_option, as_option);
    if (arguments.flag(grid_option)) return show_grid(arguments, context, format, options.pools, precision);
    const std::vector<std::string>& words = arguments.operands();
    const std::vector<GivenName> values = read_varied(arguments, options.given);
    if (words.empty() && !values.empty())
        fail(
            "--vary needs a roll that reads the name; give one, as in 'rpgtool roll n --odds --vary "
            "n=1..12'");
    const Result result = words.empty() ? odds_of_lines_result : odds_result;
    const Destination destination = destination_of(arguments, context, format, result);
    arguments.reject_unused(phrase("with --odds"));

    const auto odds_for = [&context, precision](const Rollers& rollers) {
        return OddsCalculator(context.budget, precision).for_each(rollers);
    };
    if (words.empty()) {
        const auto answer = [=](const Rollers& rollers, Batch& batch) {
            write_odds(batch.page(), odds_for(rollers), precision);
        };
        context.opened = std::make_unique<RollMode>(
            context, BatchOptions{DiceChoice::from(arguments, context)}, destination, options, answer);
        return;
    }
    Output output(context, destination);
    const auto parse = [&](const OuterNames& names) { return program_of_words(words, options, names); };
    const std::vector<LineOdds> lines = values.empty()
                                            ? odds_for(Rollers(context, options.rollers, parse))
                                            : varied_odds(context, words, options, values, precision);
    output.write_whole([&](const Page& page) { write_odds(page, lines, precision); });
}

}  // namespace rpgtool::commands
