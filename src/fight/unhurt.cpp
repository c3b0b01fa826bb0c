#include "fight/unhurt.hpp"

#include "campaign/change.hpp"
#include "fight/foe.hpp"
#include "fight/lines.hpp"
#include "fight/sides.hpp"
#include "fight/tactics.hpp"

namespace rpgtool {
namespace {

/// A wound is a change to what an attack can change. What else has been set stays, such as a better sword.
void heal(Person& person, const NameSources& sources) {
    const Game& game = sources.game;
    const Person foe = foe_of_rank(game, "foe", 0, Language::english);
    std::vector<std::string> keys;
    Tactician tactician(sources);
    for (const Person* fighter : {&foe, &std::as_const(person)}) {
        const Tactics tactics = tactician.tactics_of(*fighter);
        for (const PlannedAttack& attack : tactics.attacks) {
            for (const syntax::ValueChange& change : attack.needs->changes) keys.push_back(change.key);
        }
    }
    for (const Value& value : person.values) {
        if (is_a_condition(game, person, value)) keys.push_back(value.key());
    }
    const std::string health = health_key(game);
    keys.push_back(health);
    for (const std::string& key : keys) {
        const std::optional<Score> score = person.score(key_for(key));
        const bool has_grown = key_for(key) == health && score && score->now > score->start;
        if (person.find(key_for(key)) != nullptr && !has_grown)
            apply({Act::reset, Target{.key = key}}, person, game);
    }
    apply({Act::refill}, person, game);
}

}  // namespace

std::vector<Person> unhurt_party(const NameSources& sources, const std::string& group) {
    const Roster& people = sources.people();
    if (people.group(group).empty() && group.find(',') == npos && people.find(group) == nullptr) {
        const Suggestion advice = suggestion(group, people.short_names());
        if (advice.guess)
            fail_with(ErrorCode::unknown_name, "the campaign has nobody in '{}'; {}", shortened(group),
                      advice);
        fail_with(ErrorCode::unknown_name,
                  "the campaign has nobody in '{0}'; add the characters to {1}.csv, and list that under "
                  "people in the campaign file or give it with --people",
                  shortened(group), key_for(shortened(group)));
    }
    std::vector<Person> party;
    for (const Chosen& chosen : people.choose(group)) {
        if (chosen.person->is_a_copy() || (chosen.is_of_a_group && chosen.person->is_marked_dead())) continue;
        if (chosen.person->is_creature)
            fail("{} is a creature of the bestiary; --for takes people, as in --for party",
                 chosen.person->name);
        heal(party.emplace_back(*chosen.person), sources);
    }
    if (party.empty()) fail("nobody in '{}' is alive; give --for another group", shortened(group));
    check_room_for(static_cast<double>(party.size() + 1));
    return party;
}

}  // namespace rpgtool
