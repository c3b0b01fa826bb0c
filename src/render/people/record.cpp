#include "campaign/action.hpp"
#include "render/people/parts.hpp"
#include "tree/json_writer.hpp"

// A person as JSON.

namespace rpgtool {
namespace {

void write_attack(Json& json, const Game& game, const Person& person, const Attack& attack) {
    json.key("name").value(attack.name);
    std::vector<std::string> keys{"bonus", "damage", "type"};
    for (const Value& value : attack.values) {
        if (std::ranges::count(keys, value.key()) == 0 && value.key() != "uses_left")
            keys.push_back(value.key());
    }
    for (const std::string& key : keys) {
        const std::optional<std::int64_t> number =
            key == "damage" || key == "extra" ? std::nullopt : weapon_number(game, person, attack, key);
        if (number) json.named(key).value(number);
        if (!number) json.named(key).value(weapon_text(game, person, attack, key));
    }
    if (const std::optional<std::int64_t> left = uses_left(game, person, attack))
        json.key("uses_left").value(left);
}

}  // namespace

void write_numbers_and_attacks(Json& json, const Game& game, const Person& person) {
    json.key("values").object([&] {
        for (const Value& value : person.values) {
            if (const Score* const score = value.score()) json.named(value.key()).value(score->now);
        }
    });
    json.key("attacks").objects(person.attacks,
                                [&](const Attack& attack) { write_attack(json, game, person, attack); });
    json.key("routine").value(person.routine());
}

void write_person_record(Json& json, const Game& game, const Person& own) {
    const Person person = with_game_values(game, own);
    // `part_of` gives none for a value of another kind.
    const auto members = [&](const auto& part_of) {
        json.object([&] {
            for (const Value& value : person.values) {
                if (const auto part = part_of(value)) json.named(value.key()).value(part);
            }
        });
    };
    json.key("name").value(person.name);
    write_numbers_and_attacks(json, game, person);
    json.key("start");
    members([](const Value& value) {
        return value.score() ? std::optional(value.score()->start) : std::nullopt;
    });
    json.key("words");
    members(std::mem_fn(&Value::text));
    json.key("named_rolls");
    members(
        [](const Value& value) { return value.roll() ? std::optional(value.roll()->body) : std::nullopt; });
    json.key("from_game").array(std::span(person.values).subspan(own.values.size()), [&](const Value& value) {
        json.value(value.key());
    });
    json.key("unread").value(person.unread);
    json.key("conditions").array([&] {
        for (const Value& value : person.values) {
            if (!is_a_condition(game, person, value) || value.score()->now == 0) continue;
            json.object([&] {
                json.key("name").value(value.key());
                json.key("value").value(value.score()->now);
            });
        }
    });
    json.key("kept").value(person.is_kept());
}

}  // namespace rpgtool
