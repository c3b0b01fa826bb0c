#include "fight/played.hpp"

#include "rng/on_behalf_of.hpp"

// Turns, and the changes that they bring. Joining, leaving and changing places are in played_order.cpp.

namespace rpgtool {

PlayedFight::PlayedFight(const People& campaign, Lineup lineup, NameSources sources, ParseContext context,
                         Rng& rng, Aims aims)
    : Referee(sources.game.fight, lineup.fight, std::move(aims)),
      lineup_(std::move(lineup)),
      sources_(std::move(sources)),
      context_(std::move(context)),
      rng_(rng),
      copies_(sources_.game),
      with_timed_conditions_(campaign.with_timed_conditions()),
      tactician_(sources_) {
    for (const Person*& bearer : with_timed_conditions_) bearer = copies_.of(*bearer);
    for (std::size_t fighter = 0; fighter < standings().size(); ++fighter) work_out_standing(fighter);
}

/// A fight can still be ended, and its people removed, when the files no longer have what it needs.
void PlayedFight::work_out_standing(std::size_t fighter) {
    faults_.erase(fighter);
    if (fight_.fighters[fighter].has_left) return set_standing(fighter, {});
    lineup_.people[fighter] = copies_.of(person(fighter));
    try {
        check_has_turns(sources_.game);
        set_standing(fighter,
                     StandingLines(sources_.game, CampaignNames(sources_, &person(fighter))).standing());
    } catch (const Error& error) {
        faults_[fighter] = error.message();
        set_standing(fighter, {.is_up = true, .can_act = true});
    }
}

void PlayedFight::check_is_sound() const {
    if (!faults_.empty()) throw Error(faults_.begin()->second);
}

std::vector<Effect> PlayedFight::make_changes(std::vector<Change> changes) {
    std::vector<Effect> effects = copies_.apply_all(changes);
    for (std::size_t fighter = 0; fighter < standings().size(); ++fighter) {
        const Person* const known = lineup_.people[fighter];
        const auto is_theirs = [&](const Change& change) { return change.target.name == known->name; };
        if (known != nullptr && std::ranges::any_of(changes, is_theirs)) work_out_standing(fighter);
    }
    std::ranges::move(changes, std::back_inserter(step_.event.changes));
    return effects;
}

void PlayedFight::finish_step(FightStep step) {
    step.turns = fight_.turns;
    if (std::exchange(has_new_order_, false)) {
        for (const Fighter& fighter : fight_.fighters) step.initiatives.push_back(fighter.initiative);
    } else {
        step.turns.order.clear();
    }
    step_.event.step = std::make_shared<const FightStep>(std::move(step));
    steps_.push_back(std::exchange(step_, {}));
}

void PlayedFight::end_conditions_if(const std::function<bool(const Until&)>& has_ended) {
    for (const Person* bearer : with_timed_conditions_) {
        const Person& now = *copies_.of(*bearer);
        for (const Mark& mark : now.marks) {
            const Value* const value = now.find(mark.key);
            if (!mark.until || !has_ended(*mark.until) || value == nullptr || value->score() == nullptr)
                continue;
            if (value->score()->now != 0) step_.happenings.emplace_back(ConditionEnded{now.name, *value});
            make_changes({Change{Act::mark, Target{now.name, now.file, mark.key}}});
        }
    }
}

void PlayedFight::end_conditions(TurnEdge edge) {
    end_conditions_if(
        [&](const Until& until) { return until.has_come(fight_.turns.fighter(), edge, fight_.turns.round); });
}

void PlayedFight::lose_turn(std::size_t fighter) {
    if (!standings()[fighter].is_up) return;
    TurnLost lost{person(fighter).name, conditions_of(sources_.game, person(fighter), fight_)};
    std::erase_if(lost.conditions, [&](const ConditionView& condition) {
        const ValueRule* const rule = sources_.game.values.find(condition.value.key());
        return rule == nullptr || !rule->skips;
    });
    step_.happenings.emplace_back(std::move(lost));
}

NewOrder PlayedFight::new_order() const {
    NewOrder order{fight_.turns.round};
    for (const std::size_t fighter : fight_.turns.order) {
        if (standings()[fighter].is_up || standings()[fighter].can_act)
            order.names.push_back(person(fighter).name);
    }
    return order;
}

/// If nobody can act, and no condition is about to end, it stops at the top of the next round.
void PlayedFight::find_turn() {
    const auto may_change = [&](const Person* bearer) {
        return copies_.of(*bearer)->has_a_timed_condition();
    };
    pass_over();
    for (int rounds = 0; is_between_rounds(); ++rounds) {
        const auto told = std::ssize(step_.happenings);
        begin_round();
        if (rules_.each_round) step_.happenings.insert(step_.happenings.begin() + told, new_order());
        const bool is_stuck =
            std::ranges::none_of(standings(), &Standing::can_act) &&
            (rounds == most_rounds || std::ranges::none_of(with_timed_conditions_, may_change));
        if (!is_stuck) pass_over();
    }
}

void PlayedFight::next() {
    check_is_sound();
    leave_place();
    find_turn();
    finish_step({FightStep::Kind::next});
}

const Tactics& PlayedFight::tactics_of(std::size_t fighter) {
    if (!tactics_.contains(fighter)) tactics_[fighter] = tactician_.tactics_of(person(fighter));
    return tactics_[fighter];
}

bool PlayedFight::has_uses_left(std::size_t fighter, std::size_t attack) {
    const Attack* const weapon =
        person(fighter).find_attack(tactics_of(fighter).attacks[attack].weapon->name);
    return weapon != nullptr && uses_left(sources_.game, person(fighter), *weapon) > 0;
}

std::size_t PlayedFight::pick_at_random(std::size_t fighter, std::span<const std::size_t> choices) {
    std::size_t face = 0;
    const std::string list = joined(
        choices, ", ", [&](std::size_t each) { return formatted("{} {}", ++face, person(each).name); });
    const int shown = OnBehalfOf(person(fighter).name, rng_)
                          .roll(static_cast<int>(choices.size()), say("whom to attack ({})", list));
    face = static_cast<std::size_t>(shown - 1);
    rng_.note(say("{} aims at {}", person(fighter).name, person(choices[face]).name));
    return face;
}

void PlayedFight::act(std::size_t fighter, std::size_t attack, std::span<std::size_t> targets) {
    const PlannedAttack& planned = tactics_of(fighter).attacks[attack];
    Attempt attempt{planned.action, &person(fighter), planned.weapon};
    for (const std::size_t target : targets) attempt.targets.push_back(&person(target));
    const auto made =
        std::make_shared<AttackMade>(AttackMade{ParsedAction(copies_.of(attempt), sources_, context_)});
    OnBehalfOf named(person(fighter).name, rng_);
    roll_notation(made->action.program(), named, made->rolled);

    std::vector<Change> changes;
    std::vector<std::size_t> part_of_change;
    for (std::size_t part = 0; part < made->action.part_count(); ++part) {
        std::ranges::move(made->action.changes_of(part, made->rolled), std::back_inserter(changes));
        part_of_change.resize(changes.size(), part);
    }
    made->effects.resize(made->action.part_count());
    for (const Effect& effect : make_changes(std::move(changes)))
        made->effects[part_of_change[effect.cause]].push_back(effect);
    check_is_sound();
    for (const std::size_t target : targets) {
        if (!standings()[target].is_up) made->felled.push_back(person(target).name);
    }
    fight_.fighters[fighter].is_hidden = false;
    step_.happenings.emplace_back(made);
}

void PlayedFight::play_by_tactics() {
    check_is_sound();
    const int last_round = fight_.turns.round + most_rounds;
    // The dying still have their turns in a fight that is won.
    const bool was_over = is_over();
    const Standing first = standings()[fight_.turns.fighter()];
    for (bool goes_on = !was_over || (first.can_act && !first.is_up); goes_on;) {
        bool has_more = standings()[fight_.turns.fighter()].can_act;
        while (has_more) has_more = attack_once() && !is_over();
        if (was_over || !is_over()) {
            leave_place();
            find_turn();
        }
        finish_step({FightStep::Kind::automatic});
        const std::size_t fighter = fight_.turns.fighter();
        goes_on = !is_over() && fight_.fighters[fighter].side > 0 && standings()[fighter].can_act &&
                  fight_.turns.round < last_round;
    }
}

void PlayedFight::end() {
    FightSummary summary{fight_.sides(), winner(), fight_.turns.round};
    for (std::size_t fighter = 0; fighter < standings().size(); ++fighter) {
        if (!fight_.fighters[fighter].has_left && !standings()[fighter].is_up)
            summary.down.push_back(person(fighter).name);
    }
    std::erase_if(with_timed_conditions_, std::mem_fn(&Person::is_a_copy));
    end_conditions_if([](const Until& /*until*/) { return true; });
    finish_step({.kind = FightStep::Kind::end, .summary = std::move(summary)});
}

}  // namespace rpgtool
