#include "fight/tactics.hpp"

namespace rpgtool {

const Action* action_of_the_dying(const Game& game) {
    const std::optional<NamedRoll>& name = game.fight.when_dying;
    return name ? game.actions.find(key_for(name->body)) : nullptr;
}

bool strikes_everyone(const Game& game, const Person& person, const Action& action, const Attack* weapon) {
    return weapon != nullptr && action.once && &action != game.actions.find("attack") &&
           !weapon_number(game, person, *weapon, "targets");
}

std::size_t most_targets_of(const Game& game, const Person& person, const Action& action,
                            const Attack* weapon) {
    if (strikes_everyone(game, person, action, weapon)) return max_targets;
    const std::int64_t most =
        weapon != nullptr ? weapon_number(game, person, *weapon, "targets").value_or(1) : 1;
    return static_cast<std::size_t>(std::clamp<std::int64_t>(most, 1, max_targets));
}

PartOfTurn part_of_turn(const Game& game, const Attempt& attempt) {
    if (attempt.action == action_of_the_dying(game)) return PartOfTurn::all;
    if (attempt.targets.empty()) return PartOfTurn::none;
    const auto is_the_weapon = [&](const std::string& name) {
        return attempt.self->find_attack(name) == attempt.weapon;
    };
    const bool is_routine = attempt.weapon != nullptr && !uses_left(game, *attempt.self, *attempt.weapon) &&
                            std::ranges::any_of(attempt.self->routine(), is_the_weapon);
    return is_routine ? PartOfTurn::one_attack : PartOfTurn::all;
}

PlannedAttack Tactician::plan(const Person& person, const Action& action, const Attack* weapon) {
    auto known = needs_.find(&action);
    if (known == needs_.end()) known = needs_.emplace(&action, needs_of(action, game_, people_)).first;
    PlannedAttack attack{&action, weapon, 0, &known->second};
    if (weapon != nullptr) attack.uses = weapon_number(game_, person, *weapon, "uses").value_or(0);
    if (attack.needs->target) attack.most_targets = most_targets_of(game_, person, action, weapon);
    return attack;
}

Tactics Tactician::tactics_of(const Person& person) {
    Tactics tactics;
    const auto add = [&](const Action& action, const Attack* weapon) {
        tactics.attacks.push_back(plan(person, action, weapon));
        return tactics.attacks.size() - 1;
    };
    for (const Attack& attack : person.attacks) {
        if (uses_left(game_, person, attack)) add(action_for(game_, person, attack), &attack);
    }
    tactics.with_uses = tactics.attacks.size();
    for (const std::string& name : person.routine()) {
        const Attack* const attack = person.find_attack(name);
        if (attack == nullptr || uses_left(game_, person, *attack)) continue;
        const bool is_a_repeat = !tactics.routine.empty() && tactics.attacks.back().weapon == attack;
        tactics.routine.push_back(is_a_repeat ? tactics.routine.back()
                                              : add(action_for(game_, person, *attack), attack));
    }
    if (person.attacks.empty()) {
        const Action* const plain = game_.actions.find("attack");
        if (plain == nullptr)
            fail("{} has no attacks, and the game has no action 'attack'; add one or the other", person.name);
        // A person is asked for an attack, but a bestiary has creatures that do no harm.
        if (!person.is_a_copy() || !plan(person, *plain, nullptr).needs->an_attack)
            tactics.routine.push_back(add(*plain, nullptr));
    }
    if (const Action* const action = action_of_the_dying(game_)) tactics.when_dying = add(*action, nullptr);
    return tactics;
}

}  // namespace rpgtool
