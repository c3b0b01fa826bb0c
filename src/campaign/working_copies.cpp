#include "campaign/working_copies.hpp"

namespace rpgtool {

std::vector<Effect> try_out(const Change& change, Person& person, const Game& game) {
    const Person before = person;
    if (!apply(change, person, game)) {
        fail("{}'s {} cannot be changed so: it is gone, or would be out of range; look with 'who'",
             person.name, change.target.key);
    }
    refresh_defaults(game, person);
    if (change.has_number() || change.has_words() || change.act == Act::mark) {
        Effect effect = effect_on(key_for(change.target.key), before, person, game);
        if (effect.new_words.value_or("").size() > max_word_bytes)
            fail_with(ErrorCode::over_limit, "these words are over the limit of {} bytes; join fewer",
                      grouped(max_word_bytes));
        return {effect};
    }
    if (change.act == Act::add) return {{.name = person.name, .kind = Effect::Kind::came}};
    if (person.is_removed) return {{.name = person.name, .kind = Effect::Kind::went}};
    return differences(before, person, game);
}

const Person* WorkingCopies::of(const Person& person) {
    Person*& latest = latest_[Target{person.name, person.file}.person_id()];
    if (latest == nullptr) latest = &versions_.emplace_back(person);
    return latest;
}

void WorkingCopies::replace(Person person) {
    Person& latest = versions_.emplace_back(std::move(person));
    latest_[Target{latest.name, latest.file}.person_id()] = &latest;
}

Attempt WorkingCopies::of(Attempt attempt) {
    const Attack* const weapon = attempt.weapon;
    attempt.self = attempt.self != nullptr ? of(*attempt.self) : nullptr;
    attempt.weapon = weapon != nullptr ? attempt.self->find_attack(weapon->name) : nullptr;
    for (const Person*& target : attempt.targets) target = of(*target);
    return attempt;
}

std::vector<Effect> WorkingCopies::apply_all(std::span<Change> changes) {
    std::map<std::string, const Person*> before;
    std::vector<Effect> effects;
    for (Change& change : changes) {
        const std::string id = change.target.person_id();
        Person*& now = latest_.at(id);
        if (before.try_emplace(id, now).second) now = &versions_.emplace_back(*now);
        change = within_bounds(change, *before.at(id), *now, game_);
        for (Effect& effect : try_out(change, *now, game_)) {
            effect.cause = static_cast<std::size_t>(&change - changes.data());
            effects.push_back(std::move(effect));
        }
    }
    return effects;
}

}  // namespace rpgtool
