#include "fight/lineup.hpp"

#include "fight/lines.hpp"

namespace rpgtool {
namespace {

bool is_the_same(const Person* one, const Person& other) {
    return one != nullptr && one->name == other.name && one->file == other.file;
}

bool is_the_same_creature(const Person& one, const Person& other) {
    return one.name == other.name && one.score("rank") == other.score("rank");
}

void check_can_fight(const Person& person, const NameSources& sources, const ParseContext& context) {
    const CampaignNames names(sources, &person);
    parse_fight_line(sources.game.fight.initiative, names, context);
    parse_fight_line(sources.game.fight.ties, names);
    StandingLines(sources.game, names).standing();
}

void check_room(const Lineup& lineup, std::span<const std::int64_t> counts) {
    auto all = static_cast<double>(std::ranges::count(lineup.fight.fighters, false, &Fighter::has_left));
    for (const std::int64_t count : counts) all += static_cast<double>(std::max<std::int64_t>(count, 0));
    check_room_for(all);
}

/// A lone one has no number. Numbers go on from those in the fight, and pass over names that are taken.
void name_copy(Fighter& copy, const std::string& creature, bool is_alone, const Fight& fight,
               const Roster& people) {
    for (const Fighter& other : fight.fighters) {
        if (other.creature && key_for(fight.creatures[*other.creature].name) == key_for(creature))
            copy.copy_number = std::max(copy.copy_number, other.copy_number);
    }
    const auto is_taken = [&] {
        return std::ranges::any_of(people.named(copy.name),
                                   [&](std::size_t each) { return !people.all()[each].is_a_copy(); }) ||
               std::ranges::count(fight.fighters, copy.name, &Fighter::name) > 0;
    };
    copy.name = creature;
    if (++copy.copy_number == 1 && is_alone && !is_taken()) return;
    for (;; ++copy.copy_number) {
        copy.name = formatted("{} {}", creature, copy.copy_number);
        if (!is_taken()) return;
    }
}

}  // namespace

void refuse_for_want_of_a_fight() {
    fail("there is no fight; start one, as in: fight party vs 3 goblin");
}

Lineup::Lineup(const People& campaign) : people(campaign.fighters()) {
    if (campaign.fight() == nullptr) refuse_for_want_of_a_fight();
    fight = *campaign.fight();
    for (std::size_t number = 0; number < people.size(); ++number) {
        Fighter& fighter = fight.fighters[number];
        if (people[number] != nullptr) fighter.name = people[number]->name;
        fighter.has_left = fighter.has_left || people[number] == nullptr;
        if (fighter.has_left) people[number] = nullptr;
    }
}

std::size_t Lineup::fighter_of(const Person& person) const {
    const auto found =
        std::ranges::find_if(people, [&](const Person* each) { return is_the_same(each, person); });
    if (found == people.end())
        fail("{} is not in the fight; bring them in with: fight add {}", person.name, key_for(person.name));
    return static_cast<std::size_t>(found - people.begin());
}

void Lineup::enlist(std::span<const Newcomer> newcomers, std::span<const std::int64_t> counts,
                    const NameSources& sources, const ParseContext& context) {
    check_room(*this, counts);
    std::vector<Fighter>& fighters = fight.fighters;
    const std::size_t first_new = fighters.size();
    const auto add = [&](Fighter fighter, const Person* person) {
        const auto shares_their_roll = [&](const Fighter& other) {
            const bool is_a_twin = fighter.creature && other.creature == fighter.creature &&
                                   &other >= fighters.data() + first_new;
            return other.side == fighter.side && (sources.game.fight.by_side || is_a_twin);
        };
        fighter.rolls_with =
            static_cast<std::size_t>(std::ranges::find_if(fighters, shares_their_roll) - fighters.begin());
        fighters.push_back(std::move(fighter));
        if (person == nullptr)
            person = new_copies.emplace_back(std::make_shared<const Person>(fight.copy_for(fighters.back())))
                         .get();
        people.push_back(person);
    };
    const auto add_person = [&](const Person& person, std::size_t side) {
        const auto known =
            std::ranges::find_if(people, [&](const Person* each) { return is_the_same(each, person); });
        if (known == people.end()) return add({person.name, side}, &person);
        const auto number = static_cast<std::size_t>(known - people.begin());
        if (fighters[number].side != side && number < first_new)
            fail("{} is in the fight already; to change their side, remove them first", person.name);
        if (fighters[number].side != side)
            fail("{} cannot be on two sides; name each of a group's people, and leave them out of one",
                 person.name);
    };
    const auto add_copies = [&](const Person& creature, std::size_t side, std::int64_t count) {
        const auto is_it = [&](const Person& each) { return is_the_same_creature(each, creature); };
        const auto number =
            static_cast<std::size_t>(std::ranges::find_if(fight.creatures, is_it) - fight.creatures.begin());
        if (number == fight.creatures.size()) fight.creatures.push_back(creature);
        const auto namesakes = std::ranges::count_if(newcomers, [&](const Newcomer& each) {
            return each.creature && key_for(each.creature->name) == key_for(creature.name);
        });
        for (std::int64_t made = 0; made < count; ++made) {
            Fighter copy{.side = side, .creature = number};
            name_copy(copy, creature.name, count == 1 && namesakes == 1, fight, sources.people());
            add(std::move(copy), nullptr);
        }
    };
    for (std::size_t number = 0; number < newcomers.size(); ++number) {
        const Newcomer& newcomer = newcomers[number];
        check_can_fight(newcomer.creature ? *newcomer.creature : *newcomer.person, sources, context);
        if (!newcomer.creature) add_person(*newcomer.person, newcomer.side);
        if (newcomer.creature && counts[number] > 0)
            add_copies(*newcomer.creature, newcomer.side, counts[number]);
    }
    for (const Newcomer& newcomer : newcomers) {
        if (std::ranges::count(fighters, newcomer.side, &Fighter::side) == 0)
            fail("side {} has nobody; give it a number of 1 or more", newcomer.side + 1);
    }
}

}  // namespace rpgtool
