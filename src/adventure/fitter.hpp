#pragma once

#include "adventure/plot.hpp"
#include "budget/budget.hpp"
#include "fight/lineup.hpp"

namespace rpgtool {

/// The second side of a fight: those of these foes who live. They must have their numbers.
std::vector<Newcomer> newcomers_for(std::span<const Foe> foes);

/// Gives foes their ranks, and if need be other counts, so that each fight is for one party the threat that
/// it was meant to be. It takes none of the adventure's dice.
class Fitter {
public:
    /// `group` names the party. All the fights share `budget`. Throws InputError, with what to add, if
    /// the campaign lacks a game with foes or those people.
    Fitter(const NameSources& sources, const ParseContext& context, const std::string& group,
           Language language, const Budget& budget);

    enum class Which { all, those_without_numbers };
    /// The dead stay as they are. It tells `rng` what it chose, for an explanation.
    void fit(Dungeon& dungeon, Which which, Rng& rng);

private:
    /// How strong some foes are.
    struct Strength {
        int count = 0;  ///< Of the one kind whose count can change.
        int rank = 0;   ///< Of the first kind. Those after it have half of that.
    };

    void fit(Encounter& encounter, std::string& text, const std::string& stand_in, Threat threat);
    void fit_trap(Contents& contents);
    Strength strength_for(const std::vector<Foe>& foes, const std::vector<int>& counts, Threat threat);
    /// That at which a foe for each of the party is a fair fight.
    int rank_of_a_match();
    int rank_for(const std::vector<Foe>& foes, int count, Threat threat);
    [[nodiscard]] std::vector<Foe> at_strength(std::vector<Foe> foes, Strength strength) const;
    void give_numbers(Foe& foe) const;

    EncounterOdds rough_odds(const std::vector<Foe>& foes);
    EncounterOdds close_odds(const std::vector<Foe>& foes);
    EncounterOdds odds_by_sampling(std::vector<Foe> foes, std::int64_t fights);
    [[nodiscard]] Lineup lineup_against(const std::vector<Foe>& foes) const;

    NameSources sources_;
    ParseContext context_;
    std::string group_;
    Language language_;
    Budget budget_;
    std::vector<Person> party_;                   ///< Unhurt.
    std::map<std::string, EncounterOdds> known_;  ///< Foes that differ only in name have the same odds.
};

}  // namespace rpgtool
