#include "campaign/read/attacks.hpp"
#include "campaign/read/cells.hpp"
#include "campaign/read/stat_records.hpp"
#include "table/read/html_document.hpp"
#include "table/read/shapes.hpp"
#include "text/strings.hpp"

// An actor of Foundry VTT, of any game. Its numbers are in maps such as system.attributes.hp, which has a
// `value` and a `max`.
namespace rpgtool {
namespace {

/// Where two would have one short name, it goes to the one in the earliest of these.
constexpr auto main_sections =
    spelled("attributes", "abilities", "characteristics", "stats", "saves", "details");

class ActorKeys {
public:
    explicit ActorKeys(Person& person) : person_(person) {}

    /// `path` is the key of the map that the part is in.
    void shorten(const Tree& part, const std::string& path, int depth) {
        const std::string key = key_for(path + " " + part.key);
        const Tree* const number = part.kind == Tree::Kind::map ? number_in(part) : &part;
        Value* const value = number == nullptr
                                 ? nullptr
                                 : person_.with_key(number == &part ? key : key_for(key + " " + number->key));
        if (value != nullptr && value->is_clutter && value->score() != nullptr) {
            give_short_name(*value, part.key);
            if (number != &part) add_its_other_numbers(part, *number, *value);
        }
        if (number != nullptr || depth == deepest) return;
        for (const Tree& inner : part.items) {
            // A bare number further down, such as a `max`, means nothing without its map.
            if (inner.kind == Tree::Kind::map || depth == 0) shorten(inner, key, depth + 1);
        }
    }

private:
    static constexpr int deepest = 2;

    /// The fifth edition works most armour classes out from items, and then `flat` means nothing.
    static const Tree* number_in(const Tree& map) {
        const std::string way = text_at(map, "calc");
        for (const std::string_view key : {"value", "total", "mod", "flat", "base"}) {
            const Tree* const number = map.find(key);
            if (number != nullptr && whole_number_in(number->text) &&
                (way.empty() || way == "flat" || way == "natural"))
                return number;
        }
        return nullptr;
    }

    void give_short_name(Value& value, const std::string& name) {
        if (person_.with_key(key_for(name)) != nullptr || key_for(name).empty()) return;
        value.rename(name == "hp" ? "HP" : name == "ac" ? "AC" : name, key_for(name));
        value.is_clutter = value.score()->now == 0 && name != "hp";
    }

    void add_its_other_numbers(const Tree& map, const Tree& number, Value& value) {
        const std::optional<std::int64_t> top = whole_number_in(member_at(map, "max").text);
        if (top && key_for(map.key) == "hp") std::get<Score>(value.content).start = *top;
        if (number.key == "mod") add_number(map.key + " mod", number, person_);
        if (key_for(map.key) != "hp") return;
        if (member_at(map, "temp").text != "0") add_number("temp hp", member_at(map, "temp"), person_);
        if (Value dice("hp dice", std::string()); read_as_dice(dice, text_at(map, "formula")))
            person_.add_if_new(dice.label(), dice.content);
    }

    Person& person_;
};

/// The fifth edition's list, where `bypasses` says that magic gets past the three types of weapons.
void add_damage_types(const Tree& trait, std::string_view label, Person& person) {
    const bool yields_to_magic =
        std::ranges::count(member_at(trait, "bypasses").items, "mgc", &Tree::text) > 0;
    std::vector<std::string> types;
    for (const Tree& type : member_at(trait, "value").items) {
        const bool is_of_weapons =
            std::ranges::count(spelled("bludgeoning", "piercing", "slashing"), type.text) > 0;
        types.push_back(yields_to_magic && is_of_weapons ? "nonmagical " + type.text : type.text);
    }
    if (!text_at(trait, "custom").empty()) types.push_back(text_at(trait, "custom"));
    if (!types.empty()) person.add_if_new(label, types);
}

const std::map<std::string, std::string_view>& fifth_edition_skills() {
    static const std::map<std::string, std::string_view> skills{
        {"acr", "acrobatics"},    {"ani", "animal handling"}, {"arc", "arcana"},   {"ath", "athletics"},
        {"dec", "deception"},     {"his", "history"},         {"ins", "insight"},  {"itm", "intimidation"},
        {"inv", "investigation"}, {"med", "medicine"},        {"nat", "nature"},   {"prc", "perception"},
        {"prf", "performance"},   {"per", "persuasion"},      {"rel", "religion"}, {"slt", "sleight of hand"},
        {"ste", "stealth"},       {"sur", "survival"}};
    return skills;
}

/// The fifth edition says only that they are proficient, and not the bonus. As words, that keeps a game's
/// default from standing in.
void add_proficiencies(const Tree& system, Person& person) {
    const auto add = [&](const std::string& label, const Tree& rank) {
        if (!rank.text.empty() && rank.text != "0") person.add_if_new(label, std::string("proficient"));
    };
    for (const Tree& ability : member_at(system, "abilities").items)
        add(ability.key + " save", member_at(ability, "proficient"));
    for (const Tree& skill : member_at(system, "skills").items) {
        const auto name = fifth_edition_skills().find(skill.key);
        if (name != fifth_edition_skills().end()) add(std::string(name->second), member_at(skill, "value"));
    }
}

/// A field that is a number or text, or a map with that as its `value`.
const std::string& plain_field(const Tree& map, std::string_view key) {
    const Tree& field = member_at(map, key);
    return (field.kind == Tree::Kind::map ? member_at(field, "value") : field).text;
}

/// Only where the item has its totals. Most games work the bonus out when it is rolled.
std::optional<Attack> attack_of_item(const std::string& name, const Tree& system) {
    Attack attack{name};
    const auto put = [&](std::string_view key, const std::string& text) {
        if (!text.empty()) attack.put(attack_value(key, text));
    };
    const std::vector<Tree>& rolls = member_at(system, "damageRolls").items;
    const std::string& damage =
        rolls.empty()
            ? plain_field(system, system.find("damageFormula") != nullptr ? "damageFormula" : "damage")
            : plain_field(rolls[0], "damage");
    if (Value dice("damage", std::string()); !read_as_dice(dice, damage)) return std::nullopt;
    for (const std::string& bonus :
         {plain_field(system, "bonus"), plain_field(member_at(system, "bonuses"), "attackBonus")}) {
        if (whole_number_in(bonus)) put("bonus", bonus);
    }
    put("damage", damage);
    if (!rolls.empty()) put("type", text_at(rolls[0], "damageType"));
    if (rolls.size() > 1 && text_at(rolls[1], "category") != "persistent") {
        put("extra", text_at(rolls[1], "damage"));
        put("extra_type", text_at(rolls[1], "damageType"));
    }
    return attack;
}

}  // namespace

const Tree* system_of(const Tree& record) {
    const bool is_old = record.find("system") == nullptr && record.find("items") != nullptr;
    const Tree* const system = record.find(is_old ? "data" : "system");
    return system != nullptr && system->kind == Tree::Kind::map && record.find("type") != nullptr ? system
                                                                                                  : nullptr;
}

bool is_of_a_token(const Tree& part) {
    return part.kind == Tree::Kind::map && (part.key == "prototypeToken" || part.key == "token");
}

void shorten_keys_of_actor(const Tree& system, Person& person) {
    for (Value& value : person.values) value.is_clutter = true;
    ActorKeys keys(person);
    for (const std::string_view name : main_sections) {
        if (const Tree* const section = system.find(name)) keys.shorten(*section, system.key, 0);
    }
    for (const Tree& section : system.items) {
        const bool has_ranks = section.key == "skills" && !section.items.empty() &&
                               fifth_edition_skills().contains(section.items.front().key);
        if (!has_ranks && std::ranges::count(main_sections, section.key) == 0)
            keys.shorten(section, system.key, 0);
    }
    add_proficiencies(system, person);
    const Tree& traits = member_at(system, "traits");
    add_damage_types(member_at(traits, "dr"), "Damage resistances", person);
    add_damage_types(member_at(traits, "di"), "Damage immunities", person);
    add_damage_types(member_at(traits, "dv"), "Damage vulnerabilities", person);
}

void add_items_of_actor(const Tree& record, Person& person) {
    constexpr auto of_use_in_a_fight = spelled("weapon", "melee", "feat", "spell", "action", "ability",
                                               "npc_attack", "npc_feature", "npc_special_attack");
    std::vector<Feature> features;
    AttackList with_totals;
    for (const Tree& item : member_at(record, "items").items) {
        const std::string name = text_at(item, "name");
        const std::string type = key_for(text_at(item, "type"));
        const Tree* const system = system_of(item) != nullptr ? system_of(item) : item.find("data");
        if (system == nullptr || key_for(name).empty() || std::ranges::count(of_use_in_a_fight, type) == 0)
            continue;
        if (std::optional<Attack> attack = type != "spell" ? attack_of_item(name, *system) : std::nullopt) {
            with_totals.attacks.push_back(std::move(*attack));
            continue;
        }
        const std::string activation = text_at(member_at(*system, "activation"), "type");
        const bool is_an_action = type == "weapon" || (type == "feat" && activation == "action");
        const bool is_limited = whole_number_in(member_at(member_at(*system, "recharge"), "value").text) > 0;
        const std::string html = plain_field(*system, "description").substr(0, max_attack_text_bytes);
        features.push_back({is_limited ? name + " (Recharge)" : name,
                            type == "spell" ? "" : on_one_line(html_to_text(html)), is_an_action});
    }
    with_totals.give_to(person);
    attacks_in(features).give_to(person);
}

}  // namespace rpgtool
