#include "commands/fight_options.hpp"
#include "render/fight.hpp"
#include "run/rollers.hpp"

// `fight --odds`

namespace rpgtool::commands {
namespace {

Lineup lineup_of(const std::vector<std::string>& sides, const NameSources& sources,
                 const ParseContext& parse_context, Language language, const std::vector<GivenName>& given) {
    Lineup lineup;
    std::vector<Newcomer> newcomers;
    for (std::size_t side = 0; side < sides.size(); ++side)
        std::ranges::move(newcomers_in(sides[side], side, lineup.fight, sources, language, given),
                          std::back_inserter(newcomers));
    std::vector<std::int64_t> counts;
    for (const Newcomer& newcomer : newcomers) {
        const std::optional<std::int64_t> count = newcomer.count ? newcomer.count->root->known : 1;
        if (!count)
            fail(
                "the odds need to know how many there are; for each number that '{}' can give, write n in "
                "its place and add --vary n=1..6",
                newcomer.count ? newcomer.count->text : "");
        counts.push_back(*count);
    }
    lineup.enlist(newcomers, counts, sources, parse_context);
    return lineup;
}

bool reads_the_name(const std::vector<std::string>& words, const std::string& name) {
    return std::ranges::count(words_of(key_for(joined(words, " ")), "_"), key_for(name)) > 0;
}

}  // namespace

void show_odds_of_fight(Arguments& arguments, Context& context, Precision precision) {
    if (context.reader != Role::game_master)
        fail_with(ErrorCode::not_allowed,
                  "a fight's odds would tell of the foes' numbers, and are for the game master");
    const NameSources sources = name_sources(context);
    check_has_turns(sources.game);
    arguments.exclude(exact_option, fights_option);
    FightQuestion question{aims_of(arguments), precision, arguments.number<std::int64_t>(fights_option, 1)};
    question.seed = arguments.text(seed_option).value_or(question.seed);
    const LineOptions options = line_options_of(arguments, context);
    const std::vector<GivenName> values = read_varied(arguments, {});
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
        const Lineup lineup = words.empty() ? Lineup(context.campaign->people())
                                            : lineup_of(sides_to_start_with(words), sources,
                                                        options.parse_context(), destination.language,
                                                        with ? std::vector{*with} : std::vector<GivenName>());
        all.push_back({odds_of_fight(lineup, sources, options.parse_context(), question, budget),
                       lineup.fight.sides(), lineup.fight.fighters,
                       left_out_of(lineup, sources, question.aims), with});
    };
    if (values.empty()) work_out(std::nullopt);
    for (const GivenName& value : values) {
        // Later values tend to be larger fights, and get what the earlier ones leave.
        const Budget::Share share(budget, static_cast<double>(values.size() - all.size()));
        try {
            work_out(value);
        } catch (const Error& error) {
            fail("with {}={}: {}", value.name, value.value, error.message());
        }
    }
    output.write_whole([&](const Page& page) {
        write_fight_odds(page,
                         words.empty() ? joined(all.front().sides, page.tr(" vs ")) : joined(words, " "), all,
                         question.seed);
    });
}

}  // namespace rpgtool::commands
