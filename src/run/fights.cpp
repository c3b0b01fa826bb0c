#include "run/fights.hpp"

#include "run/rollers.hpp"

namespace rpgtool::commands {

std::optional<FightView> open_fight_of(Context& context) {
    const People& people = context.campaign->people();
    if (people.fight() == nullptr) return std::nullopt;
    const Lineup lineup(people);
    FightView view = view_of(lineup.fight, lineup.people, name_sources(context));
    const std::set<const Person*> party = party_among(people.roster());
    for (const Person* fighter : people.fighters()) {
        const auto shown = fighter != nullptr
                               ? std::ranges::find(view.order, fighter->name, &FighterView::name)
                               : view.order.end();
        if (shown == view.order.end()) continue;
        // Where the campaign does not say who the party is, the first side's people are.
        shown->is_of_the_party =
            party.empty() ? shown->side == 0 && !fighter->is_a_copy() : party.contains(fighter);
    }
    return context.reader == Role::game_master ? view : player_view(view);
}

const Person* whose_turn(Context& context) {
    const People& people = context.campaign->people();
    if (people.fight() == nullptr || context.reader != Role::game_master) return nullptr;
    const std::size_t fighter = people.fight()->turns.fighter();
    return people.fight()->fighters[fighter].has_left ? nullptr : people.fighters()[fighter];
}

void check_may_see_odds(const Context& context) {
    if (context.reader != Role::game_master)
        fail_with(ErrorCode::not_allowed,
                  "a fight's odds would tell of the foes' numbers, and are for the game master");
}

Audience::Audience(const People& people, Language language) : language_(language) {
    for (const Person* member : party_among(people.roster())) in_sight_.insert(member->name);
    const std::vector<const Person*> fighters = people.fighters();
    for (std::size_t number = 0; number < fighters.size(); ++number) {
        if (fighters[number] == nullptr) continue;
        in_sight_.insert(fighters[number]->name);
        if (people.fight()->fighters[number].is_hidden) hidden_[fighters[number]->name] = number;
    }
}

void Audience::witness(const Game& game, const ActionRecord& record, PeopleChanged& event) const {
    const Person* const self = record.action.attempt().self;
    const Person* const target = record.action.target_of(record.part);
    const auto hidden_one = self != nullptr ? hidden_.find(self->name) : hidden_.end();
    if (hidden_one != hidden_.end() && std::ranges::count(event.revealed, hidden_one->second) == 0)
        event.revealed.push_back(hidden_one->second);
    const Person* const subject = self != nullptr ? self : target;
    if (subject != nullptr && in_sight_.contains(subject->name) &&
        (target == nullptr || !hidden_.contains(target->name)))
        event.shown.push_back(action_for_players(game, record, language_));
}

}  // namespace rpgtool::commands
