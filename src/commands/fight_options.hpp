#pragma once

#include "fight/tactics.hpp"
#include "modes/dungeon_fights.hpp"
#include "run/output.hpp"

// What the files of the command `fight` share.
namespace rpgtool::commands {

inline constexpr Result fight_result{phrase("a fight"),
                                     {OutputKind::text, OutputKind::json, OutputKind::values}};
inline constexpr Result odds_of_fight_result{phrase("odds"),
                                             {OutputKind::chart, OutputKind::json, OutputKind::values}};

inline constexpr Option fight_format = format_option(formats_of<fight_result, odds_of_fight_result>);
inline constexpr Option aim_option{
    "aim", phrase("AIM,..."),
    phrase("Whom each side attacks, for auto and --odds; by default weakest,random"), Takes::value,
    all_names<Aim>};
inline constexpr Option fights_option{
    "fights", phrase("N"), phrase("With --odds: sample so many fights, however small this one is")};

Aims aims_of(Arguments& arguments);
void show_odds_of_fight(Arguments& arguments, Context& context, Precision precision,
                        const std::optional<FightInDungeon>& at_hand);

}  // namespace rpgtool::commands
