#include "fight/played.hpp"
#include "rng/on_behalf_of.hpp"

// Joining a fight, leaving it, and changing places in its order.

namespace rpgtool {

std::int64_t PlayedFight::roll_for(const std::string& name, const Program& program) {
    OnBehalfOf named(name, rng_);
    RolledLine rolled;
    roll_notation(program, named, rolled);
    return rolled.total();
}

std::int64_t PlayedFight::ties_of(std::size_t fighter) const {
    return parse_fight_line(rules_.ties, CampaignNames(sources_, &person(fighter))).root->known.value_or(0);
}

void PlayedFight::roll_initiatives(std::span<Initiative> rolls) {
    for (Initiative& each : rolls) {
        const Person& roller = person(each.fighter);
        const std::string& name = roller.is_a_copy() ? roller.copy_of : roller.name;
        each.roll =
            roll_for(name, parse_fight_line(rules_.initiative, CampaignNames(sources_, &roller), context_));
        each.ties = ties_of(each.fighter);
        rng_.note(say("{}: initiative {}", name, each.roll));
    }
    has_new_order_ = true;
}

/// A copy that has no dice for it keeps its number.
void PlayedFight::roll_health(std::size_t fighter) {
    const Person& copy = person(fighter);
    const std::string own_key = health_key(sources_.game);
    const std::string key = copy.find(own_key + "_dice") != nullptr ? own_key : "hp";
    const Value* const dice = copy.find(key + "_dice");
    if (!copy.is_a_copy() || !copy.score(key) || dice == nullptr || dice->roll() == nullptr) return;
    const std::int64_t rolled =
        roll_for(copy.name, parse_fight_line(*dice->roll(), CampaignNames(sources_, &copy), context_));
    fight_.fighters[fighter].rolled_health = {key, std::max<std::int64_t>(rolled, 1)};
    rng_.note(say("{}: health {}", copy.name, std::max<std::int64_t>(rolled, 1)));
    copies_.replace(fight_.copy_for(fight_.fighters[fighter]));
}

/// Each goes after the last who shares their roll, or else before the first whom they beat.
void PlayedFight::place_latecomers(std::size_t first) {
    std::vector<Fighter>& fighters = fight_.fighters;
    Turns& turns = fight_.turns;
    for (std::size_t number = first; number < fighters.size(); ++number) {
        Fighter& fighter = fighters[number];
        const auto shares_their_roll = [&](std::size_t other) {
            return fighters[other].rolls_with == fighter.rolls_with;
        };
        auto place = std::find_if(turns.order.rbegin(), turns.order.rend(), shares_their_roll).base();
        if (fighter.rolls_with == number) {
            std::array own{Initiative{number, number}};
            roll_initiatives(own);
            fighter.initiative = own.front().roll;
            place = std::ranges::find_if(turns.order, [&](std::size_t other) {
                return !fighters[other].has_left &&
                       own.front().goes_before(
                           {other, fighters[other].rolls_with, fighters[other].initiative, ties_of(other)});
            });
        }
        fighter.initiative = fighters[fighter.rolls_with].initiative;
        turns.place += static_cast<std::size_t>(place - turns.order.begin()) <= turns.place ? 1 : 0;
        turns.order.insert(place, number);
    }
    has_new_order_ = true;
}

void PlayedFight::join(std::span<const Newcomer> newcomers, const JoiningOptions& options) {
    check_has_turns(sources_.game);
    check_is_sound();
    std::vector<std::int64_t> counts;
    for (const Newcomer& newcomer : newcomers) {
        counts.push_back(
            newcomer.count && newcomer.creature ? roll_for(newcomer.creature->name, *newcomer.count) : 1);
        if (newcomer.count && newcomer.creature && newcomer.count->rolls())
            rng_.note(say("{} × {}", counts.back(), newcomer.creature->name));
    }
    const std::size_t first = fight_.fighters.size();
    const std::size_t first_creature = fight_.creatures.size();
    lineup_.enlist(newcomers, counts, sources_, context_);
    fight_ = lineup_.fight;
    if (fight_.fighters.size() == first)
        fail("this adds nobody; name someone who is not in the fight, or a number of 1 or more");

    for (std::size_t fighter = first; fighter < fight_.fighters.size(); ++fighter) work_out_standing(fighter);
    if (first == 0) begin_first_round();
    if (first > 0) place_latecomers(first);
    FightStep step{first == 0 ? FightStep::Kind::start : FightStep::Kind::add};
    step.origin = options.origin;
    for (std::size_t number = first; number < standings().size(); ++number) {
        if (options.rolls_health) roll_health(number);
        work_out_standing(number);
        Fighter& fighter = fight_.fighters[number];
        fighter.is_hidden = options.is_hidden;
        fighter.health_on_joining = standings()[number].health;
        step.joined.push_back(fighter);
        if (!fighter.creature)
            step_.event.changes.push_back(
                {Act::join, Target{fighter.name, person(number).file}, static_cast<std::int64_t>(number)});
    }
    step.creatures.assign(fight_.creatures.begin() + static_cast<std::ptrdiff_t>(first_creature),
                          fight_.creatures.end());
    if (first == 0 && std::ranges::any_of(standings(), &Standing::can_act)) find_turn();
    finish_step(std::move(step));
}

std::vector<std::size_t> PlayedFight::fighters_of(std::span<const Person* const> people) const {
    std::vector<std::size_t> fighters;
    for (const Person* each : people) fighters.push_back(lineup_.fighter_of(*each));
    return fighters;
}

void PlayedFight::remove(std::span<const Person* const> people) {
    FightStep step{.kind = FightStep::Kind::remove, .left = fighters_of(people)};
    for (const std::size_t fighter : step.left) {
        const Person& gone = person(fighter);
        if (!standings()[fighter].is_up) step.left_when_down.push_back(fighter);
        if (gone.is_a_copy()) {
            step_.event.changes.push_back({Act::remove, Target{gone.name, gone.file}});
            std::erase_if(with_timed_conditions_,
                          [&](const Person* each) { return each->is_a_copy() && each->name == gone.name; });
        }
        fight_.fighters[fighter].has_left = true;
        lineup_.people[fighter] = nullptr;
        work_out_standing(fighter);
    }
    if (std::ranges::all_of(fight_.fighters, &Fighter::has_left))
        fail("that would leave nobody; to end the fight, type: fight end");
    if (fight_.fighters[fight_.turns.fighter()].has_left) find_turn();
    finish_step(step);
}

/// One who has the turn and moves has put it off, perhaps to the next round. It passes to whoever came next.
void PlayedFight::move(std::span<const Person* const> people, Placing placing,
                       std::span<const Person* const> others) {
    check_is_sound();
    const std::vector<std::size_t> moved = fighters_of(people);
    const std::vector<std::size_t> beside = fighters_of(others);
    if (std::ranges::find_first_of(moved, beside) != moved.end())
        fail("nobody can be moved beside themselves; name someone else");
    const auto stays = [&](std::size_t fighter) { return std::ranges::count(moved, fighter) == 0; };
    Turns& turns = fight_.turns;
    std::vector<std::size_t>& order = turns.order;
    const std::size_t had_the_turn = turns.fighter();
    const auto staying_before =
        std::count_if(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(turns.place), stays);

    const auto first_moved = std::stable_partition(order.begin(), order.end(), stays);
    const auto place = placing == Placing::before
                           ? std::find_first_of(order.begin(), first_moved, beside.begin(), beside.end())
                           : std::find_first_of(std::reverse_iterator(first_moved), order.rend(),
                                                beside.begin(), beside.end())
                                 .base();
    const bool is_put_off = !stays(had_the_turn) && place != order.begin() + staying_before;
    const bool is_moved_up = place < order.begin() + staying_before;
    std::rotate(place, first_moved, order.end());
    // So that latecomers still find their places.
    for (const std::size_t fighter : moved)
        fight_.fighters[fighter].initiative = fight_.fighters[beside.front()].initiative;

    has_new_order_ = true;
    turns.place = static_cast<std::size_t>(std::ranges::find(order, had_the_turn) - order.begin());
    if (is_put_off) {
        turns.place = static_cast<std::size_t>(staying_before) + (is_moved_up ? moved.size() : 0);
        if (!is_between_rounds()) end_conditions(TurnEdge::start);
        find_turn();
    }
    finish_step({FightStep::Kind::move});
}

}  // namespace rpgtool
