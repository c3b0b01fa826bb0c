#pragma once

#include "adventure/fitter.hpp"
#include "render/encounter.hpp"
#include "run/fights.hpp"
#include "run/roll_request.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {

/// `--for`: a Fitter on the campaign's game and people, which writes the stat lines too.
class PartyFitter {
public:
    PartyFitter(Context& context, const std::string& party, Language language)
        : game_(context.game()),
          language_(language),
          options_(rules_of(context)),
          fitter_(name_sources(context), options_.parse_context(), party, language, budget_of(context)) {}

    void fit(Dungeon& dungeon, Fitter::Which which, Rng& rng) {
        try {
            fitter_.fit(dungeon, which, rng);
        } catch (const OverBudget&) {
            throw OverBudget(message_with(ErrorCode::over_limit,
                                          "fitting foes to this party is over the limit on work; give --for "
                                          "fewer people, or people whose fights end sooner"));
        }
        const auto write = [&](Foe& foe) {
            if (foe.numbers && foe.stat_line.empty())
                foe.stat_line = stat_line_of(*foe.numbers, game_, language_);
        };
        for (KeyedLevel& level : dungeon.levels) {
            for (auto& [chamber, contents] : level.contents) {
                std::ranges::for_each(contents.encounter.foes, write);
                if (contents.trap) write(*contents.trap);
            }
            for (Wanderer& wanderer : level.plot.wanderers)
                std::ranges::for_each(wanderer.encounter.foes, write);
        }
    }

private:
    /// It asks for the odds of some hundreds of fights.
    static Budget budget_of(const Context& context) {
        constexpr double questions = 6;
        return context.budget.part(context.budget.left() * (context.may().work_freely ? questions : 1));
    }

    static LineOptions rules_of(const Context& context) {
        check_may_see_odds(context);
        return standing_options(context);
    }

    const Game& game_;
    Language language_;
    LineOptions options_;
    Fitter fitter_;
};

}  // namespace rpgtool::commands
