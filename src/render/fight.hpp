#pragma once

#include "fight/odds.hpp"
#include "fight/played.hpp"
#include "render/action.hpp"

// What `fight` and `mark` write.
namespace rpgtool {

/// In text, the round, the order, and everyone's health and conditions.
void write_fight(const Page& page, const Game& game, const FightView& fight,
                 const std::optional<Provenance>& provenance = {});
/// The same record, but in text only whose turn it is.
void write_fight_turn(const Page& page, const Game& game, const FightView& fight,
                      const std::optional<Provenance>& provenance = {});
/// The same record, but in text how it ended. `fighters` are those of the fight.
void write_fight_end(const Page& page, const Game& game, const FightView& fight, const FightSummary& summary,
                     std::span<const Fighter> fighters);
/// Only in text, and only if there is one.
void write_winner(const Page& page, const FightView& fight);

/// `until_whose` is the name of the fighter at whose turn it ends.
void write_mark(const Page& page, const Game& game, const Effect& effect, const std::optional<Until>& until,
                const std::string& until_whose);

/// A record for each target.
std::vector<ActionRecord> records_of(const AttackMade& attack);
void write_happening(const Page& page, const Game& game, const Happening& happening,
                     const Provenance& provenance);

/// Such as "9 of 12", or if that is not to be known, "badly hurt".
std::string health_text(const Page& page, const Game& game, const FighterView& fighter);
/// Such as "side 1 won in 3 rounds".
std::string outcome_text(const Page& page, const FightSummary& summary);

/// The odds of one fight, with what is needed to tell them.
struct OddsOfFight {
    FightOdds odds;
    std::vector<std::string> sides;
    std::vector<Fighter> fighters;
    std::vector<Message> left_out;
    std::optional<GivenName> with;  ///< The value that --vary gave to a name.
};

/// One fight, or a row for each value of --vary. `title` is the question as it was typed.
void write_fight_odds(const Page& page, const std::string& title, std::span<const OddsOfFight> all,
                      const std::string& seed);

}  // namespace rpgtool
