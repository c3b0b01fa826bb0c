#include "campaign/roster.hpp"
#include "messages/names.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

// Keys and groups, as key_for gives them, in English and in Portuguese.

constexpr auto secret_words =
    spelled("want", "wants", "secret", "secrets", "tie", "ties", "desejo", "desejos", "segredo", "segredos",
            "laco", "lacos", "vinculo", "vinculos");
constexpr auto plain_to_see =
    spelled("pronouns", "occupation", "look", "manner", "pronomes", "oficio", "aparencia", "maneira");
constexpr auto players_groups = spelled("party", "players", "pcs", "heroes", "grupo", "jogadores", "herois");

bool is_secret(const Value& value) {
    const std::vector<std::string> words = words_of(value.key(), "_");
    return (value.score() == nullptr || value.cell) &&
           std::ranges::find_first_of(words, secret_words) != words.end();
}

void leave_only_first_sight(Roster& people) {
    const std::set<const Person*> party = party_among(people);
    for (std::size_t number = 0; number < people.all().size(); ++number) {
        Person& person = people.at(number);
        if (party.contains(&person)) continue;
        std::erase_if(person.values,
                      [](const Value& value) { return std::ranges::count(plain_to_see, value.key()) == 0; });
        person.attacks.clear();
        person.stated_routine.clear();
        person.has_hidden_values = true;
    }
}

}  // namespace

std::set<const Person*> party_among(const Roster& people) {
    std::set<const Person*> party;
    for (const std::string_view group : players_groups)
        std::ranges::copy(people.group(group), std::inserter(party, party.end()));
    if (!party.empty()) return party;
    std::set<std::string> files;
    for (const Person& person : people.all()) {
        if (person.is_removed || person.is_a_copy() || std::ranges::any_of(person.values, is_secret))
            continue;
        party.insert(&person);
        files.insert(person.file);
    }
    return files.size() == 1 ? party : std::set<const Person*>();
}

Roster without_secrets(Roster people, Role reader) {
    if (reader == Role::game_master) return people;
    people.use_bestiary({});
    if (reader != Role::stranger) leave_only_first_sight(people);
    // At a bot's prompt, its own users have rolled these.
    while (reader == Role::player && !people.visitors().empty())
        people.dismiss(std::string(people.visitors().back().name));
    for (std::size_t number = 0; number < people.all().size(); ++number) {
        Person& person = people.at(number);
        std::erase_if(person.values, is_secret);
        person.unread.clear();  // It may come from the text of a note.
        person.is_removed = person.is_removed || person.is_a_copy();
    }
    return people;
}

}  // namespace rpgtool
