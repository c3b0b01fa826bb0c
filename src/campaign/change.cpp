#include "campaign/change.hpp"

namespace rpgtool {
namespace {

void add_missing(const std::vector<Value>& values, Person& person) {
    const Person before = person;
    for (const Value& value : values) {
        if (before.find(value.key()) == nullptr) person.values.push_back(value);
    }
}

void reset(Person& person) {
    std::erase_if(person.values, [](const Value& value) { return value.was_made_in_play; });
    for (Value& value : person.values) {
        if (auto* const score = std::get_if<Score>(&value.content)) score->now = score->start;
    }
}

/// None if it would overflow.
std::optional<Score> changed(Score score, Act act, std::int64_t number) {
    if (act == Act::set) return Score{score.start, number};
    if (act == Act::set_start && __builtin_sub_overflow(number, score.start, &number)) return std::nullopt;
    if (act != Act::shift && __builtin_add_overflow(score.start, number, &score.start)) return std::nullopt;
    if (__builtin_add_overflow(score.now, number, &score.now)) return std::nullopt;
    return score;
}

bool change_value(const Change& change, Person& person) {
    const bool sets = change.act == Act::set || change.act == Act::set_start;
    Value* const value = person.find(key_for(change.target.key));
    if (value == nullptr) {
        if (!sets || change.target.column || person.values.size() >= max_values) return false;
        person.values.emplace_back(change.target.key, Score{change.number, change.number}).was_made_in_play =
            change.act == Act::set;
        return true;
    }
    const std::optional<Score> score =
        value->score() != nullptr ? changed(*value->score(), change.act, change.number) : std::nullopt;
    if (!score) return false;
    value->content = *score;
    if (change.act == Act::set_start || change.act == Act::shift_start) value->was_made_in_play = false;
    return true;
}

}  // namespace

bool apply(const Change& change, Person& person) {
    if (change.act == Act::add) add_missing(change.values, person);
    if (change.act == Act::reset) reset(person);
    return !change.has_number() || change_value(change, person);
}

std::vector<Effect> differences(const Person& before, const Person& after) {
    std::vector<Effect> effects;
    const auto compare = [&](const Value& value) {
        Effect effect{after.name, value.key(), value.label(), before.score(value.key()),
                      after.score(value.key())};
        if (effect.was != effect.now) effects.push_back(std::move(effect));
    };
    for (const Value& value : before.values) compare(value);
    for (const Value& value : after.values) {
        if (before.find(value.key()) == nullptr) compare(value);
    }
    if (effects.empty()) effects.push_back({.name = after.name, .kind = Effect::Kind::none});
    return effects;
}

std::optional<Change> Renames::follow(std::size_t position, Change change) const {
    if (change.redirects()) return std::nullopt;
    Target& target = change.target;
    while (!by_person_.empty()) {
        const auto own = by_person_.find(target.person_id());
        if (own == by_person_.end()) break;
        const auto next = own->second.upper_bound(position);
        if (next == own->second.end()) break;
        position = next->first;

        const Change& rename = next->second;
        const bool is_of_a_key = !rename.target.key.empty();
        if (is_of_a_key && key_for(rename.target.key) != key_for(target.key)) continue;
        if (rename.act == Act::forget) return std::nullopt;
        if (is_of_a_key) {
            target = *rename.renamed_to;
        } else {
            target.name = rename.renamed_to->name;
            target.file = rename.renamed_to->file;
            target.fingerprint = rename.renamed_to->fingerprint;
        }
    }
    return change;
}

}  // namespace rpgtool
