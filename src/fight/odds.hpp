#pragma once

#include "fight/lineup.hpp"
#include "fight/tactics.hpp"

// The chances of a fight in which everyone keeps to the tactics.
namespace rpgtool {

/// At 95%, these give every chance to within half a point.
inline constexpr std::int64_t usual_fights = 40'000;
inline constexpr double usual_margin = 0.005;

struct FightQuestion {
    Aims aims = {};
    Precision precision = Precision::floating;
    std::optional<std::int64_t> fights = {};  ///< To sample so many, however small the fight.
    std::string seed = "odds";
    double widest_margin =
        usual_margin;      ///< What will do, if the limit on work leaves no room for the usual.
    double share = 1;      ///< Of the fights to sample, if this is one of several that may come about.
    unsigned threads = 0;  ///< 0 for one on each core. The answer is the same.
};

struct FightOdds {
    std::vector<Chance> wins;  ///< For each side.
    Chance undecided;
    std::vector<double> falls;           ///< For each fighter.
    double anyone_falls = 0;             ///< Of the first side.
    std::optional<double> rounds;        ///< The mean, of the fights that a side wins.
    std::optional<std::int64_t> fights;  ///< If they were sampled.
    double margin = 0;                   ///< Of each chance, at 95%.
};

/// From the start of the present turn, or if the fight has no order yet, from the roll for that.
FightOdds odds_of_fight(const Lineup& lineup, const NameSources& sources, const ParseContext& context,
                        const FightQuestion& question, Budget& budget);

/// Of a fight that has yet to start, whose numbers may be dice. The lineup is the largest that those can
/// give.
std::pair<Lineup, FightOdds> odds_of_new_fight(std::span<const Newcomer> newcomers,
                                               const NameSources& sources, const ParseContext& context,
                                               const FightQuestion& question, Budget& budget);

/// What the odds assume, and all that these people can do which they do not count.
std::vector<Message> left_out_of(const Lineup& lineup, const NameSources& sources, const Aims& aims);

}  // namespace rpgtool
