#include <set>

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
constexpr auto foes_groups = spelled("foes", "enemies", "monsters", "npcs", "inimigos", "monstros");

bool is_secret(const Value& value) {
    const std::vector<std::string> words = words_of(value.key(), "_");
    return value.score() == nullptr && std::ranges::find_first_of(words, secret_words) != words.end();
}

std::set<const Person*> members_of(std::span<const std::string_view> groups, const Roster& people) {
    std::set<const Person*> members;
    for (const std::string_view group : groups)
        std::ranges::copy(people.group(group), std::inserter(members, members.end()));
    return members;
}

void leave_only_first_sight(Roster& people) {
    const std::set<const Person*> party = members_of(players_groups, people);
    const std::set<const Person*> foes = members_of(foes_groups, people);
    for (std::size_t number = 0; number < people.all().size(); ++number) {
        Person& person = people.at(number);
        // With no party to go by, whoever has a secret is the game master's.
        const bool is_the_players =
            party.empty() ? !foes.contains(&person) && std::ranges::none_of(person.values, is_secret)
                          : party.contains(&person);
        if (is_the_players) continue;
        std::erase_if(person.values,
                      [](const Value& value) { return std::ranges::count(plain_to_see, value.key()) == 0; });
    }
    while (!people.visitors().empty()) people.dismiss(std::string(people.visitors().back().name));
}

}  // namespace

Roster without_secrets(Roster people, Role reader) {
    if (reader == Role::game_master) return people;
    if (reader == Role::player) leave_only_first_sight(people);
    for (std::size_t number = 0; number < people.all().size(); ++number)
        std::erase_if(people.at(number).values, is_secret);
    return people;
}

}  // namespace rpgtool
