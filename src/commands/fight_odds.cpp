#include "commands/fight_options.hpp"
#include "render/fight.hpp"
#include "run/fights.hpp"
#include "run/rollers.hpp"

// `fight --odds`

namespace rpgtool::commands {
namespace {

bool reads_the_name(const std::vector<std::string>& words, const std::string& name) {
    return formatted("_{}_", key_for(joined(words, " "))).find(formatted("_{}_", key_for(name))) != npos;
}

}  // namespace

void show_odds_of_fight(Arguments& arguments, Context& context, Precision precision,
                        const std::optional<FightInDungeon>& at_hand) {
    check_may_see_odds(context);
    const NameSources sources = name_sources(context);
    check_has_turns(sources.game);
    arguments.exclude(exact_option, fights_option);
    FightQuestion question{aims_of(arguments), precision, arguments.number<std::int64_t>(fights_option, 1)};
    question.seed = arguments.text(seed_option).value_or(question.seed);
    const LineOptions options = line_options_of(arguments, context);
    const std::vector<GivenName> values = read_varied(arguments, {});
    // A table is read for its trend, and its rows share one limit.
    constexpr double two_points = 0.02;
    if (!values.empty()) question.widest_margin = two_points;
    const Destination destination = destination_of(arguments, context, fight_format, odds_of_fight_result);
    arguments.reject_unused(phrase("with --odds"));
    const std::vector<std::string>& words = arguments.operands();
    if (!values.empty() && !reads_the_name(words, values.front().name))
        fail(
            "--vary needs a number or a rank that reads the name, as in: fight party vs {0} goblin --odds "
            "--vary {0}=1..8",
            values.front().name);
    Output output(context, destination);

    Budget budget = context.budget;
    std::vector<OddsOfFight> all;
    const auto work_out = [&](const std::optional<GivenName>& with) {
        const auto add = [&](const Lineup& lineup, const FightOdds& odds) {
            all.push_back({odds, lineup.fight.sides(), lineup.fight.fighters,
                           left_out_of(lineup, sources, question.aims), with});
        };
        if (words.empty() && !at_hand) {
            const Lineup open(context.campaign->people());
            return add(open, odds_of_fight(open, sources, options.parse_context(), question, budget));
        }
        const std::vector<Newcomer> newcomers =
            at_hand ? at_hand->sides
                    : sides_in(words, sources, destination.language,
                               with ? std::vector{*with} : std::vector<GivenName>());
        const auto [lineup, odds] =
            odds_of_new_fight(newcomers, sources, options.parse_context(), question, budget);
        add(lineup, odds);
    };
    if (values.empty()) work_out(std::nullopt);
    for (const GivenName& value : values) {
        const Budget::Share share(budget, static_cast<double>(values.size() - all.size()));
        try {
            work_out(value);
        } catch (const Error& error) {
            fail("with {}={}: {}", value.name, value.value, error.message());
        }
    }
    output.write_whole([&](const Page& page) {
        write_fight_odds(page,
                         at_hand         ? at_hand->words
                         : words.empty() ? joined(all.front().sides, page.tr(" vs "))
                                         : joined(words, " "),
                         all, question.seed);
    });
}

}  // namespace rpgtool::commands
