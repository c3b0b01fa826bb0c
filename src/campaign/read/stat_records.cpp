#include "campaign/read/stat_records.hpp"

#include "campaign/read/attacks.hpp"
#include "campaign/read/cells.hpp"
#include "campaign/read/note.hpp"
#include "table/read/shapes.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr auto abilities =
    spelled("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma");

std::string short_ability(std::string_view name) {
    constexpr std::size_t letters = 3;
    std::string capitals(name.substr(0, letters));
    for (char& c : capitals) c = is_letter(c) ? static_cast<char>(lower(c) - 'a' + 'A') : c;
    return capitals;
}

/// The label for each long key of each tool.
const std::map<std::string, std::string, std::less<>>& short_labels() {
    static const auto labels = [] {
        std::map<std::string, std::string, std::less<>> all{
            {"hit_points", "HP"},
            {"hp_average", "HP"},
            {"hp_value", "HP"},
            {"hit_points_roll", "HP dice"},
            {"hp_formula", "HP dice"},
            {"armor_class", "AC"},
            {"ac_value", "AC"},
            {"challenge_rating", "CR"},
            {"challenge", "CR"},
            {"initiativemodifier", "Initiative bonus"},
            {"damageresistances", "Damage resistances"},
            {"damageimmunities", "Damage immunities"},
            {"damagevulnerabilities", "Damage vulnerabilities"}};
        for (const std::string_view kind : {"resistances", "immunities", "vulnerabilities"})
            all[formatted("resistances_and_immunities_damage_{}_display", kind)] =
                formatted("Damage {}", kind);
        for (const std::string_view name : abilities) {
            const std::string label = short_ability(name);
            all[folded(label)] = all["abilities_" + folded(label)] = label;
            for (const std::string_view before : {"", "ability_scores_", "ability_score_"})
                all[formatted("{}{}", before, name)] = label;
            all[formatted("{}_save", name)] = all["save_" + folded(label)] = label + " save";
            for (const std::string_view before : {"saving_throws_", "saving_throw_", "saves_"})
                all[formatted("{}{}", before, name)] = label + " save";
        }
        return all;
    }();
    return labels;
}

/// Of the rest, a card shows those that start so.
constexpr auto worth_showing =
    spelled("hp", "ac", "cr", "xp", "level", "class", "size", "type", "alignment", "speed", "senses",
            "languages", "damage_", "condition_", "skill", "ancestry", "background");

/// Of a record that we do not know, any number near the top may be of use.
bool is_a_tools_own(const Value& value, bool is_known) {
    constexpr std::size_t longest_words = 200;
    const std::string words = value.words().value_or("");
    const bool is_deep = std::ranges::count(value.label(), ' ') > 1;
    if (words.size() > longest_words || words == "true" || words == "false" ||
        value.label().ends_with("Id") || value.key() == "id" || is_deep)
        return true;
    const auto starts_its_key = [&](std::string_view start) {
        return value.key() == start ||
               (value.key().starts_with(start) && (start.size() > 2 || value.key()[2] == '_'));
    };
    if (std::ranges::any_of(worth_showing, starts_its_key))
        return !is_known && value.score() == nullptr && !value.short_key().empty();
    return is_known || value.score() == nullptr || value.score()->now == 0;
}

/// The member of either name, in any letter case. Nothing if there is none.
const Tree& member_called(const Tree& map, std::initializer_list<std::string_view> names) {
    for (const Tree& part : map.items) {
        const auto is_its_key = [&](std::string_view name) {
            return std::ranges::equal(part.key, name, {}, lower);
        };
        if (std::ranges::any_of(names, is_its_key)) return part;
    }
    return member_at(map, "");
}

/// Of several, it is that of the armour that they wear, or else the first. The others hold only at times.
void add_armour_class(const Tree& list, Person& person) {
    const Tree* usual = &list.items.front();
    for (const Tree& each : list.items) {
        if (text_at(each, "type") == "armor") usual = &each;
    }
    const Value::Content number =
        number_or_words(is_scalar(*usual) ? usual->text : member_called(*usual, {"value", "ac"}).text);
    Value* const value = person.find("ac");
    if (value == nullptr || !std::holds_alternative<Score>(number)) return;
    *value = Value(value->name, number);
    value->origin = Value::Origin::worked_out;
}

/// Of {"dexterity": 3}, of {"Name": "Dex", "Modifier": 3}, or of the SRD's {"value": 3, "proficiency": {…}}.
void add_bonus(const Tree& entry, bool is_a_save, Person& person) {
    std::string_view name = member_called(member_at(entry, "proficiency"), {"name"}).text;
    if (name.empty()) name = member_called(entry, {"name"}).text;
    const auto add = [&](std::string_view label, const Tree& number) {
        const bool says_save = consume(label, "Saving Throw: ");
        consume(label, "Skill: ");
        add_number(is_a_save || says_save ? short_ability(label) + " save" : std::string(label), number,
                   person);
    };
    if (!name.empty()) return add(name, member_called(entry, {"value", "modifier", "desc"}));
    for (const Tree& pair : entry.items) add(pair.key, pair);
}

/// 5etools has some types in a list of their own, with the proviso beside it.
void add_types(const Tree& list, std::string_view label, Person& person) {
    std::vector<std::string> groups;
    for (const Tree& entry : list.items) {
        const std::string types =
            joined(member_at(entry, list.key).items, ", ", [](const Tree& type) { return type.text; });
        const std::string group(
            trimmed(is_scalar(entry) ? entry.text : formatted("{} {}", types, text_at(entry, "note"))));
        if (!group.empty()) groups.push_back(group);
    }
    if (!groups.empty()) person.add_if_new(label, groups);
}

/// Some files leave the constant out of the hit dice, so they count only if they average to the hit points.
void add_dice_of_hit_points(Person& person) {
    static const Regex dice(R"(^\(?((\d{1,3})d(\d{1,3})(?:([-+]\d{1,4}))?)\)?$)");
    const std::optional<Score> points = person.score("hp");
    for (const std::string_view key : {"hit_dice", "hp_notes"}) {
        const Value* const value = person.find(key);
        const std::string text = replaced(value != nullptr ? value->text().value_or("") : "", " ", "");
        const std::optional<Regex::Match> match = dice.find(text);
        if (!points || !match) continue;
        const auto number = [&](std::size_t group) { return parse_signed((*match)[group]).value_or(0); };
        if (number(2) * (number(3) + 1) / 2 + number(4) == points->start)
            person.add_if_new("HP dice", line_called("hp_dice", (*match)[1]));
    }
}

/// With 5etools' tags as the words that its pages show.
std::string text_of_feature(const Tree& part) {
    if (!is_scalar(part)) {
        return joined(part.items, " ", [](const Tree& inner) {
            return inner.key == "type" || inner.key == "style" ? "" : text_of_feature(inner);
        });
    }
    if (part.text.find_first_of("{*_<`") == npos) return part.text;
    std::string text = part.text;
    constexpr auto words = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"{@h}", "Hit: "},
        {"{@atk ms", "Spell Attack: {@note |"},
        {"{@atk rw", "Ranged Attack: {@note |"},
        {"{@atkr r}", "Ranged Attack Roll:"},
        {"{@atk rs", "Ranged Spell Attack: {@note |"},
        {"{@atkr ", "Attack Roll:{@note |"},
        {"{@recharge", "(Recharge){@note |"},
        {"{@actSaveFail}", "Failure:"},
        {"{@actSaveSuccess}", "Success:"},
        {"} {@dc ", "} Saving Throw: {@dc "},

    });
    for (const auto& [tag, shown] : words) text = replaced(text, tag, shown);
    return plain_words(without_five_e_tools_tags(text).substr(0, max_attack_text_bytes));
}

Feature feature_in(const Tree& map, bool is_an_action) {
    Feature feature{text_of_feature(member_called(map, {"name"})),
                    text_of_feature(member_called(map, {"desc", "content", "entries", "description"})),
                    is_an_action};
    if (const Tree* const kind = map.find("action_type")) feature.is_an_action = kind->text == "ACTION";
    if (const Tree& limit = member_called(map, {"usage", "usage_limits"}); !limit.items.empty()) {
        const bool is_daily = key_for(text_at(limit, "type")) == "per_day";
        feature.name +=
            is_daily ? formatted(" ({}/Day)", member_called(limit, {"times", "param"}).text) : " (Recharge)";
    }
    return feature;
}

}  // namespace

void add_number(std::string_view label, const Tree& number, Person& person) {
    if (whole_number_in(number.text)) person.add_if_new(label, number_or_words(number.text));
}

bool is_a_stat_record(const Tree& record) {
    const auto has = [&](std::string_view key) { return record.find(key) != nullptr; };
    return system_of(record) != nullptr || has("challenge_rating") ||
           (has("source") && (has("cr") || has("_copy") || has("action"))) || (has("Abilities") && has("HP"));
}

void shorten_keys(const Tree& record, Person& person) {
    if (const Tree* const system = system_of(record)) return shorten_keys_of_actor(*system, person);
    const bool is_known = is_a_stat_record(record);
    for (Value& value : person.values) {
        const auto label = short_labels().find(value.key());
        const bool is_a_skill = value.key().starts_with("skill") && value.score() != nullptr &&
                                !value.short_key().empty() && value.key().find("_all_") == npos;
        if (label == short_labels().end() && !is_a_skill) {
            value.is_clutter = value.is_clutter || is_a_tools_own(value, is_known);
            continue;
        }
        const std::string shown = is_a_skill ? replaced(value.short_key(), "_", " ") : label->second;
        const std::string key = key_for(shown);
        if (key == value.key() || person.with_key(key) == nullptr) value.rename(shown, key);
    }
    add_dice_of_hit_points(person);
}

void add_listed_numbers(const Tree& record, Person& person) {
    for (const Tree& list : record.items) {
        if (list.kind != Tree::Kind::list || list.items.empty()) continue;
        const std::string key = key_for(list.key);
        if (key == "ac" || key == "armor_class") add_armour_class(list, person);
        if (key == "resist") add_types(list, "Damage resistances", person);
        if (key == "immune") add_types(list, "Damage immunities", person);
        if (key == "vulnerable") add_types(list, "Damage vulnerabilities", person);
        if (key == "stats" && list.items.size() == abilities.size()) {
            for (std::size_t i = 0; i < abilities.size(); ++i)
                add_number(short_ability(abilities.at(i)), list.items[i], person);
        }
        if (std::ranges::count(spelled("saves", "skills", "skillsaves", "proficiencies"), key) == 0) continue;
        for (const Tree& entry : list.items) add_bonus(entry, key == "saves", person);
    }
}

void add_features(const Tree& record, Person& person) {
    constexpr auto actions = spelled("action", "actions", "attacks");
    constexpr auto others = spelled("trait", "traits", "special_abilities", "spellcasting", "bonus",
                                    "bonus_actions", "bonusactions", "reaction", "reactions", "legendary",
                                    "legendary_actions", "legendaryactions");
    if (system_of(record) != nullptr) return add_items_of_actor(record, person);
    std::vector<Feature> features;
    for (const Tree& part : record.items) {
        // Open5e's own files have these lists as JSON within a string.
        const bool is_packed = part.key.ends_with("_json") && part.text.starts_with('[');
        if (part.items.empty() && !is_packed) continue;
        const std::string key = key_for(is_packed ? part.key.substr(0, part.key.rfind('_')) : part.key);
        const bool is_an_action = std::ranges::count(actions, key) > 0;
        if (!is_an_action && std::ranges::count(others, key) == 0) continue;
        const Tree unpacked = is_packed ? parse_json(part.text, person.place.file,
                                                     phrase("mend its quotes, commas and brackets"))
                                        : Tree{};
        for (const Tree& map : (is_packed ? unpacked : part).items) {
            if (map.kind != Tree::Kind::map || (key == "attacks" && map.find("desc") == nullptr)) continue;
            if (Feature feature = feature_in(map, is_an_action); !feature.name.empty())
                features.push_back(std::move(feature));
        }
    }
    if (!features.empty()) attacks_in(features).give_to(person);
}

}  // namespace rpgtool
