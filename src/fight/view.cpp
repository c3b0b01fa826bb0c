#include "fight/view.hpp"

#include "fight/referee.hpp"

namespace rpgtool {
namespace {

std::int64_t full_health_of(const Person& person, const NameSources& sources) {
    Person unhurt = person;
    apply({Act::reset}, unhurt, sources.game);
    return parse_fight_line(sources.game.fight.health, CampaignNames(sources, &unhurt))
        .root->known.value_or(0);
}

Wounds wounds_for(Standing standing, std::int64_t full) {
    if (!standing.is_up) return Wounds::down;
    if (standing.health >= full) return Wounds::unhurt;
    return standing.health > full / 2 ? Wounds::hurt : Wounds::badly_hurt;
}

std::vector<std::string> attacks_to_choose_from(const Game& game, const Person& person, Standing standing) {
    if (const Action* const action = standing.is_up ? nullptr : action_of_the_dying(game))
        return {action->roll.name};
    std::vector<std::string> names;
    for (const Attack& attack : person.attacks) {
        if (uses_left(game, person, attack) != 0) names.push_back(attack.name);
    }
    return names;
}

}  // namespace

std::vector<ConditionView> conditions_of(const Game& game, const Person& person, const Fight& fight) {
    std::vector<ConditionView> conditions;
    for (const Value& value : person.values) {
        if (!is_a_condition(game, person, value) || value.score()->now == 0) continue;
        ConditionView& condition = conditions.emplace_back(ConditionView{value});
        const auto mark = std::ranges::find(person.marks, value.key(), &Mark::key);
        const std::optional<Until> until = mark != person.marks.end() ? mark->until : std::nullopt;
        if (!until || until->fighter >= fight.fighters.size()) continue;
        condition.until = until;
        condition.until_whose = fight.fighters[until->fighter].name;
    }
    return conditions;
}

FightView view_of(const Fight& fight, std::span<const Person* const> people, const NameSources& sources) {
    FightView view{fight.turns.round};
    std::vector<Standing> standings(people.size());
    for (const std::size_t number : fight.turns.order) {
        const Fighter& fighter = fight.fighters[number];
        if (fighter.has_left) continue;
        const Person& person = *people[number];
        FighterView& shown =
            view.order.emplace_back(FighterView{person.name, fighter.side, fighter.initiative});
        shown.is_hidden = fighter.is_hidden;
        shown.has_the_turn = number == fight.turns.fighter();
        shown.conditions = conditions_of(sources.game, person, fight);
        Standing& standing = standings[number] = {.is_up = true};
        try {
            check_has_turns(sources.game);
            standing = StandingLines(sources.game, CampaignNames(sources, &person)).standing();
            const std::int64_t full = full_health_of(person, sources);
            shown.health = Score{full, standing.health};
            shown.wounds = wounds_for(standing, full);
        } catch (const Error&) {
            continue;  // The files have changed since they joined. The next turn will say how.
        }
        shown.is_dying = !standing.is_up && standing.can_act;
        if (shown.has_the_turn && standing.can_act)
            shown.attacks = attacks_to_choose_from(sources.game, person, standing);
    }
    const auto first = std::ranges::find_if(people, [](const Person* each) { return each != nullptr; });
    const Value* const health = first != people.end() ? (*first)->find(health_key(sources.game)) : nullptr;
    view.health_label = health != nullptr ? health->label() : health_key(sources.game);
    view.winner = winner_of(fight.fighters, standings);
    return view;
}

FightView player_view(FightView view) {
    std::erase_if(view.order, std::mem_fn(&FighterView::is_hidden));
    for (FighterView& fighter : view.order) {
        fighter = {.name = fighter.name,
                   .side = fighter.side,
                   .health = fighter.is_of_the_party ? fighter.health : std::nullopt,
                   .wounds = fighter.wounds,
                   .has_the_turn = fighter.has_the_turn,
                   .is_of_the_party = fighter.is_of_the_party};
    }
    return view;
}

}  // namespace rpgtool
