#include "fight/odds.hpp"

namespace rpgtool {
namespace {

/// Columns in which people write what they can do, in English and in Portuguese.
constexpr auto keys_of_powers =
    spelled("spells", "special", "specials", "traits", "abilities", "special_abilities", "powers", "features",
            "disciplines", "magias", "especial", "habilidades", "poderes", "disciplinas");

std::vector<Message> unread_of(const Person& person) {
    std::vector<Message> names;
    for (const std::string& name : person.unread)
        names.push_back(person.is_partly_read(name) ? message("part of {}", name) : Message(name));
    for (const Value& value : person.values) {
        const std::string words = value.words().value_or("");
        if (!key_for(words).empty() && !value.is_clutter &&
            std::ranges::count(keys_of_powers, value.key()) > 0)
            names.emplace_back(shortened(words, 200));
    }
    return names;
}

}  // namespace

std::vector<Message> left_out_of(const Lineup& lineup, const NameSources& sources, const Aims& aims) {
    std::vector<Message> how_they_aim;
    for (std::size_t side = 0; side < lineup.fight.sides().size(); ++side)
        how_they_aim.push_back(message("side {} {}", side + 1, phrase_for(aims.of(side))));
    std::vector<Message> all{
        message("Tactics: each makes their first attack that has uses left, or else their routine; {}.",
                Message::joined(how_they_aim, ", ")),
        phrase("Nobody moves, flees, heals another or does anything else.")};
    if (const Turns& turns = lineup.fight.turns; !turns.order.empty())
        all.push_back(message("From {}'s turn in round {}, less what they have done in it.",
                              lineup.fight.fighters[turns.fighter()].name, turns.round));

    Tactician tactician(sources);
    std::set<std::string> told;
    for (const Person* person : lineup.people) {
        if (person == nullptr) continue;
        const std::string& name = person->is_a_copy() ? person->copy_of : person->name;
        if (!told.insert(name).second) continue;
        if (const std::vector<Message> unread = unread_of(*person); !unread.empty())
            all.push_back(message("{}, not counted: {}.", name, Message::joined(unread, ", ")));
        const Tactics tactics = tactician.tactics_of(*person);
        if (person->attacks.empty() && tactics.routine.empty())
            all.push_back(message("{} has no attack that we could read, and does nothing.", name));
        for (const PlannedAttack& attack : tactics.attacks) {
            if (attack.most_targets > 0 &&
                strikes_everyone(sources.game, *person, *attack.action, attack.weapon))
                all.push_back(
                    message("{}'s {} is taken to catch every foe, as it gives no number of targets.", name,
                            attack.weapon->name));
        }
    }
    return all;
}

}  // namespace rpgtool
