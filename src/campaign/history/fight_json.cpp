#include "campaign/history/fight.hpp"
#include "campaign/read/cells.hpp"
#include "tree/json_writer.hpp"
#include "tree/tree_reader.hpp"

// A step of a fight in the ledger. docs/files.md has its form.

namespace rpgtool {
namespace {

void write_values(Json& json, const std::vector<Value>& values) {
    json.key("values").objects(values, [&](const Value& value) {
        json.key("key").value(value.key());
        if (value.label() != value.key()) json.key("label").value(value.label());
        if (!value.short_key().empty()) json.key("short_key").value(value.short_key());
        if (!value.name->also.empty()) json.key("also").value(value.name->also);
        if (const Score* const score = value.score()) {
            json.key("number").value(score->now);
            if (score->start != score->now) json.key("start").value(score->start);
        }
        if (const NamedRoll* const roll = value.roll()) {
            json.key("roll").value(roll->body);
            if (roll->kind == NamedRoll::Kind::roll) json.key("heading").value(roll->heading());
        }
        if (value.words()) json.key("words").value(value.words());
        if (value.cell) json.key("cell").value(*value.cell);
        if (value.is_clutter) json.key("clutter").value(true);
    });
}

void write_fighter(Json& json, const Fighter& fighter) {
    json.key("name").value(fighter.name);
    json.key("side").value(fighter.side);
    json.key("rolls_with").value(fighter.rolls_with);
    json.key("health").value(fighter.health_on_joining);
    if (fighter.is_hidden) json.key("hidden").value(true);
    if (!fighter.creature) return;
    json.key("creature").value(fighter.creature);
    json.key("number").value(fighter.copy_number);
    if (!fighter.rolled_health) return;
    json.key("rolled").object(
        [&] { json.named(fighter.rolled_health->first).value(fighter.rolled_health->second); });
}

class StepReader {
public:
    explicit StepReader(const TreeReader& in) : in_(in) {}

    [[nodiscard]] FightStep step_of(const Tree& record) const {
        FightStep step{in_.at(
            record, [&] { return value_named<FightStep::Kind>(text(record, "do"), phrase("change")); })};
        step.turns.round = small_number(record, "round");
        step.turns.place = index(record, "place");
        for (const Tree& each : items(record, "order")) step.turns.order.push_back(index_of(each));
        for (const Tree& each : items(record, "initiatives")) step.initiatives.push_back(in_.number_of(each));
        for (const Tree& each : items(record, "creatures")) step.creatures.push_back(creature_of(each));
        for (const Tree& each : items(record, "joined")) step.joined.push_back(fighter_of(each));
        for (const Tree& each : items(record, "left")) step.left.push_back(index_of(each));
        for (const Tree& each : items(record, "left_when_down"))
            step.left_when_down.push_back(index_of(each));
        if (const Tree* const from = record.find("from"))
            step.origin = {text(*from, "save"), text(*from, "check"),
                           EncounterAt{small_number(*from, "level"), small_number(*from, "chamber"),
                                       small_number(*from, "wanderer")}};
        if (step.kind != FightStep::Kind::end) return step;
        step.summary = {texts(record, "sides"), index_if_any(record, "winner"), step.turns.round,
                        texts(record, "down")};
        return step;
    }

    [[nodiscard]] Person creature_of(const Tree& record) const {
        Person creature{.name = text(record, "name"),
                        .place = in_.place_of(record),
                        .values = values_of(record),
                        .stated_routine = texts(record, "routine"),
                        .unread = texts(record, "unread")};
        for (const Tree& each : items(record, "attacks")) {
            Attack& attack = creature.attacks.emplace_back(Attack{text(each, "name"), values_of(each)});
            attack.is_from_a_cell = each.find("from_a_cell") != nullptr;
            for (Value& value : attack.values) value.origin = Value::Origin::worked_out;
        }
        return creature;
    }

private:
    static std::span<const Tree> items(const Tree& map, std::string_view key) {
        const Tree* const list = map.find(key);
        return list != nullptr ? std::span(list->items) : std::span<const Tree>();
    }
    [[nodiscard]] const std::string& text(const Tree& map, std::string_view key) const {
        return in_.text_of(in_.member(map, key));
    }
    [[nodiscard]] std::vector<std::string> texts(const Tree& map, std::string_view key) const {
        std::vector<std::string> all;
        in_.for_each_text(map, key, [&](const std::string& each) { all.push_back(each); });
        return all;
    }
    [[nodiscard]] std::size_t index_of(const Tree& part) const {
        return static_cast<std::size_t>(in_.count_of(part));
    }
    [[nodiscard]] std::size_t index(const Tree& map, std::string_view key) const {
        return index_of(in_.member(map, key));
    }
    [[nodiscard]] int small_number(const Tree& map, std::string_view key) const {
        return in_.count_of(in_.member(map, key));
    }
    [[nodiscard]] std::optional<std::size_t> index_if_any(const Tree& map, std::string_view key) const {
        return map.find(key) != nullptr ? std::optional(index(map, key)) : std::nullopt;
    }

    [[nodiscard]] Value::Content content_of(const Tree& record) const {
        if (const Tree* const number = record.find("number")) {
            const Tree* const start = record.find("start");
            return Score{in_.number_of(start != nullptr ? *start : *number), in_.number_of(*number)};
        }
        if (record.find("roll") == nullptr) return text(record, "words");
        if (record.find("heading") == nullptr) return line_called(text(record, "key"), text(record, "roll"));
        NamedRoll roll =
            in_.at(record, [&] { return named_roll(text(record, "heading"), text(record, "roll")); });
        roll.title = message("in the roll '{}'", roll.name);
        return std::make_shared<const NamedRoll>(std::move(roll));
    }

    [[nodiscard]] std::vector<Value> values_of(const Tree& owner) const {
        std::vector<Value> values;
        for (const Tree& record : items(owner, "values")) {
            const ValueName name{
                text(record, record.find("label") != nullptr ? "label" : "key"), text(record, "key"),
                record.find("short_key") != nullptr ? text(record, "short_key") : "", texts(record, "also")};
            Value& value = values.emplace_back(std::make_shared<const ValueName>(name), content_of(record));
            if (record.find("cell") != nullptr)
                value.cell = std::make_shared<const std::string>(text(record, "cell"));
            value.is_clutter = record.find("clutter") != nullptr;
        }
        return values;
    }

    [[nodiscard]] Fighter fighter_of(const Tree& record) const {
        Fighter fighter{.name = text(record, "name"),
                        .side = index(record, "side"),
                        .rolls_with = index(record, "rolls_with"),
                        .health_on_joining = in_.number_of(in_.member(record, "health")),
                        .is_hidden = record.find("hidden") != nullptr,
                        .creature = index_if_any(record, "creature")};
        if (fighter.creature) fighter.copy_number = small_number(record, "number");
        for (const Tree& rolled : items(record, "rolled"))
            fighter.rolled_health = {rolled.key, in_.number_of(rolled)};
        return fighter;
    }

    const TreeReader& in_;
};

}  // namespace

void write_creature(Json& json, const Person& creature) {
    json.key("name").value(creature.name);
    write_values(json, creature.values);
    json.key("attacks").objects(creature.attacks, [&](const Attack& attack) {
        json.key("name").value(attack.name);
        write_values(json, attack.values);
        if (attack.is_from_a_cell) json.key("from_a_cell").value(true);
    });
    json.key("routine").value(creature.stated_routine);
    json.key("unread").value(creature.unread);
}

Person creature_from(const Tree& record, const TreeReader& in) {
    return StepReader(in).creature_of(record);
}

void write_fight_step(Json& json, const FightStep& step) {
    json.key("do").value(step.kind);
    json.key("round").value(step.turns.round);
    json.key("place").value(step.turns.place);
    if (!step.turns.order.empty()) {
        json.key("order").value(step.turns.order);
        json.key("initiatives").value(step.initiatives);
    }
    if (!step.creatures.empty())
        json.key("creatures").objects(step.creatures, [&](const Person& each) {
            write_creature(json, each);
        });
    if (!step.joined.empty())
        json.key("joined").objects(step.joined, [&](const Fighter& each) { write_fighter(json, each); });
    if (!step.left.empty()) json.key("left").value(step.left);
    if (!step.left_when_down.empty()) json.key("left_when_down").value(step.left_when_down);
    if (step.origin) {
        json.key("from").object([&, &origin = *step.origin] {
            json.key("save").value(origin.save);
            json.key("check").value(origin.check);
            json.key("level").value(origin.at.level);
            json.key("chamber").value(origin.at.chamber);
            json.key("wanderer").value(origin.at.wanderer);
        });
    }
    if (!step.summary) return;
    json.key("sides").value(step.summary->sides);
    if (step.summary->winner) json.key("winner").value(step.summary->winner);
    json.key("down").value(step.summary->down);
}

FightStep fight_step_from(const Tree& record, const TreeReader& in) {
    return StepReader(in).step_of(record);
}

}  // namespace rpgtool
