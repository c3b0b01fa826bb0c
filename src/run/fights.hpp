#pragma once

#include "fight/view.hpp"
#include "render/action.hpp"
#include "run/context.hpp"

// What other commands need to know of the fight that is open.
namespace rpgtool::commands {

/// As the reader may know it. None if no fight is open.
std::optional<FightView> open_fight_of(Context& context);
/// Null unless a fight is open, and the reader is the game master.
const Person* whose_turn(Context& context);
/// Throws unless the reader is the game master.
void check_may_see_odds(const Context& context);

/// The players, who see what the party does and what is done in the fight, but not to those who are hidden.
class Audience {
public:
    Audience(const People& people, Language language);

    /// Adds what they see to the action's event, and brings whoever acts out of hiding.
    void witness(const Game& game, const ActionRecord& record, PeopleChanged& event) const;

private:
    std::set<std::string> in_sight_;  ///< By their names.
    std::map<std::string, std::size_t> hidden_;
    Language language_;
};

}  // namespace rpgtool::commands
