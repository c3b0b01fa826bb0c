#include "fight/odds.hpp"

#include "fight/odds/methods.hpp"

namespace rpgtool {
namespace {

constexpr Phrase smaller_fight = phrase("ask about a smaller fight, or sample fewer, as with --fights 1000");

/// Only to spare the attempt where it is hopeless.
bool may_be_small(FightModel& model) {
    constexpr double most_states = 1e6;
    double states = 1;
    for (const Standing& standing : model.standings())
        states *= standing.is_up ? 1 + std::abs(static_cast<double>(standing.health)) : 1;
    return states <= most_states || std::ranges::count_if(model.standings(), &Standing::is_up) <= 2;
}

/// None if sampling would be quicker, or is the only way.
std::optional<FightOdds> exact_if_quick(FightModel& model, const FightQuestion& question, Budget& budget) {
    constexpr Steps most = 0.8 * steps_a_second;
    if (!may_be_small(model)) return std::nullopt;
    Budget attempt = budget.part(std::min(most * question.share, budget.left() / 4));
    std::optional<FightOdds> odds;
    try {
        odds = exact_odds_of_fight<double>(model, question.aims, attempt);
    } catch (const OverBudget&) {
        odds.reset();
    }
    budget.spend(attempt.spent());
    return odds;
}

}  // namespace

FightOdds odds_of_fight(const Lineup& lineup, const NameSources& sources, const ParseContext& context,
                        const FightQuestion& question, Budget& budget) {
    check_has_turns(sources.game);
    FightModel model(lineup, sources, context);
    if (question.precision == Precision::exact) {
        const std::optional<FightOdds> odds =
            or_too_large(phrase("ask about a smaller fight"), question.precision,
                         [&] { return exact_odds_of_fight<BigInt>(model, question.aims, budget); });
        if (!odds)
            fail(
                "this fight has no exact odds, as it can come back to where it was (by healing, say) or its "
                "dice explode; leave --exact out to sample it");
        return *odds;
    }
    return or_too_large(smaller_fight, question.precision, [&] {
        const std::optional<FightOdds> odds =
            question.fights ? std::nullopt : exact_if_quick(model, question, budget);
        return odds ? *odds : sampled_odds_of_fight(model, question, budget);
    });
}

}  // namespace rpgtool
