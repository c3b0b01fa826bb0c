#include "campaign/read/attacks.hpp"

#include "campaign/read/cells.hpp"
#include "game/game.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

// Which of a person's cells hold attacks. The text itself is read by attack_lists.cpp and
// attack_sentences.cpp.
namespace rpgtool {
namespace {

constexpr auto attack_keys = spelled("attacks", "attack", "atk", "att", "actions", "weapons", "weapon",
                                     "ataques", "ataque", "acoes", "armas", "arma");
constexpr auto bonus_keys =
    spelled("attack_bonus", "to_hit", "hit_bonus", "atk_bonus", "attack_mod", "bonus_de_ataque", "attack",
            "atk", "hit", "ab", "bonus", "ataque", "acerto");
constexpr auto damage_keys =
    spelled("damage", "dmg", "dam", "damage_dice", "attack_damage", "weapon_damage", "dano");
constexpr auto type_keys = spelled("damage_type", "tipo_de_dano");
constexpr auto count_keys = spelled("no_of_attacks", "number_of_attacks", "at", "attacks");

/// The columns of one attack: those with no number, or such as "Attack 2 damage" and "Damage 2".
class AttackColumns {
public:
    AttackColumns(const Person& person, char digit) {
        for (const Value& value : person.values) {
            std::string_view key = value.key();
            if (digit == '0') {
                columns_.emplace_back(key, &value);
            } else if (consume(key, formatted("attack_{}_", digit)) ||
                       consume(key, formatted("attack{}_", digit))) {
                columns_.emplace_back(key == "name" ? "attack" : key == "type" ? "damage_type" : key, &value);
            } else if (key.ends_with(digit)) {
                columns_.emplace_back(key.substr(0, key.find_last_not_of('_', key.size() - 2) + 1), &value);
            }
        }
    }

    /// The first of these keys that there is, and that `suits`.
    [[nodiscard]] const Value* find(std::span<const std::string_view> keys,
                                    const std::function<bool(const Value&)>& suits) const {
        for (const std::string_view key : keys) {
            const auto found = std::ranges::find(columns_, key, &Column::first);
            if (found != columns_.end() && suits(*found->second)) return found->second;
        }
        return nullptr;
    }

private:
    using Column = std::pair<std::string_view, const Value*>;

    std::vector<Column> columns_;
};

bool is_a_number(const Value& value) {
    return value.score() != nullptr;
}

bool is_text(const Value& value) {
    return value.score() == nullptr;
}

/// Such as "2 claws, 1 bite" with "1d4/1d4/1d8", or with "1d4 claw, 1d8 bite".
std::string with_damages(const std::string& names, const std::string& damages) {
    static const Regex counted(R"((?:(\d+) ?(?:x|×)? *)?([^\d,/;\s][^,/;]*?)\s*(?:([,/;]| or )|$))");
    static const Regex dice(R"(\d*d\d+(?: ?[-+] ?\d+(?!d))?)");
    const std::vector<Regex::Match> rolls = dice.find_all(damages);
    const std::vector<Regex::Match> attacks = counted.find_all(names);
    const bool has_a_roll_for_each_blow = rolls.size() > attacks.size() && damages.find('/') != npos;
    if (rolls.empty() || (attacks.size() > rolls.size() && rolls.size() > 1)) return "";
    std::string text;
    std::size_t next = 0;
    for (const Regex::Match& attack : attacks) {
        const std::size_t count = parse_number<std::uint32_t>(attack[1]).value_or(1);
        text += formatted("{} {} ({}){}", count, attack[2], rolls[std::min(next, rolls.size() - 1)][0],
                          attack[3] == " or " ? " or " : ", ");
        next += has_a_roll_for_each_blow ? count : 1;
    }
    return text;
}

/// Where the name, the bonus and the damage each have a column.
AttackList attacks_in_columns(const AttackColumns& columns, std::string_view unless_named) {
    const Value* const bonus = columns.find(bonus_keys, is_a_number);
    // A number under "damage" is as often the harm that they have taken.
    const Value* const damage =
        columns.find(damage_keys, [&](const Value& value) { return is_text(value) || bonus != nullptr; });
    if (damage == nullptr) return {};
    const std::string damages = with_plain_signs(damage->text().value_or(
        damage->roll() != nullptr ? damage->roll()->body
                                  : std::to_string(damage->score() != nullptr ? damage->score()->now : 0)));
    const Value* named = columns.find(count_keys, is_text);
    if (named == nullptr) named = columns.find(attack_keys, is_text);
    const Value* const count = columns.find(count_keys, is_a_number);
    const std::string names =
        named != nullptr ? named->words().value_or("attack")
                         : formatted("{} {}", count != nullptr ? count->score()->now : 1, unless_named);
    if (damages.size() + names.size() > max_attack_text_bytes) return {};

    const bool is_one = names.find_first_of(",/;") == npos && names.find(" or ") == npos;
    AttackList list =
        attacks_in(is_one ? formatted("{} ({})", names, damages) : with_damages(names, damages));
    const Value* const type = columns.find(type_keys, is_text);
    for (Attack& attack : list.attacks) {
        if (bonus != nullptr && attack.find("bonus") == nullptr)
            attack.put({"bonus", bonus->content, Value::Origin::worked_out});
        if (type != nullptr) attack.put({"type", type->content, Value::Origin::worked_out});
    }
    return list;
}

AttackList attacks_in_columns(const Person& person) {
    const auto may_be_damage = [](const Value& value) {
        return value.key().find("dam") != npos || value.key().find("dmg") != npos ||
               value.key().starts_with("dano");
    };
    if (std::ranges::none_of(person.values, may_be_damage)) return {};
    AttackList all = attacks_in_columns(AttackColumns(person, '0'), "attack");
    const bool has_numbered = std::ranges::any_of(person.values, [&](const Value& value) {
        return may_be_damage(value) && std::ranges::any_of(value.key(), is_digit);
    });
    for (char digit = '1'; has_numbered && digit <= '9'; ++digit) {
        const std::string name = all.attacks.empty() ? "attack" : formatted("attack{}", digit);
        std::ranges::move(attacks_in_columns(AttackColumns(person, digit), name).attacks,
                          std::back_inserter(all.attacks));
    }
    return all;
}

/// The text of all the values that hold attacks.
std::optional<std::string> attacks_cell_of(const Person& person) {
    std::vector<std::string> texts;
    for (const Value& value : person.values) {
        if (!holds_attacks(value)) continue;
        const auto* const list = std::get_if<std::vector<std::string>>(&value.content);
        texts.push_back(list != nullptr ? joined(*list, "; ") : value.words().value_or(""));
    }
    return texts.empty() ? std::nullopt : std::optional(joined(texts, "; "));
}

}  // namespace

void AttackList::give_to(Person& person) const {
    for (const Attack& attack : attacks) person.add(attack);
    if (routine.size() > max_attacks)
        fail_with(ErrorCode::over_limit,
                  "{} is over the limit of {} attacks in a turn; lower the count before the attack's name",
                  shortened(person.name), max_attacks);
    if (!routine.empty()) person.stated_routine = routine;
    for (const std::string& name : unread) {
        if (person.unread.size() < max_attacks && std::ranges::count(person.unread, name) == 0)
            person.unread.push_back(name);
    }
}

Value attack_value(std::string_view key, std::string_view text) {
    // The values that any game's attacks have may be written in Portuguese too.
    static const std::map<std::string, std::string_view> english{{"acao", "action"},   {"usos", "uses"},
                                                                 {"alvos", "targets"}, {"dano", "damage"},
                                                                 {"tipo", "type"},     {"cd", "dc"}};
    if (const auto found = english.find(key_for(key)); found != english.end()) key = found->second;
    // The spellings that games' files compare with.
    static const std::map<std::string, std::string_view> usual_words{{"true", "1"},
                                                                     {"false", "0"},
                                                                     {"type=s", "slashing"},
                                                                     {"type=p", "piercing"},
                                                                     {"type=b", "bludgeoning"},
                                                                     {"type=agg", "aggravated"},
                                                                     {"save=strength", "str"},
                                                                     {"save=dexterity", "dex"},
                                                                     {"save=constitution", "con"},
                                                                     {"save=intelligence", "int"},
                                                                     {"save=wisdom", "wis"},
                                                                     {"save=charisma", "cha"},
                                                                     {"save=for", "str"},
                                                                     {"save=forca", "str"},
                                                                     {"save=des", "dex"},
                                                                     {"save=destreza", "dex"},
                                                                     {"save=constituicao", "con"},
                                                                     {"save=inteligencia", "int"},
                                                                     {"save=sab", "wis"},
                                                                     {"save=sabedoria", "wis"},
                                                                     {"save=car", "cha"},
                                                                     {"save=carisma", "cha"}};
    for (const std::string& written : {std::string(text), key_for(key) + "=" + key_for(text)}) {
        if (const auto found = usual_words.find(written); found != usual_words.end()) text = found->second;
    }
    Value value(key, number_or_words(text), Value::Origin::worked_out);
    if (value.score() == nullptr && std::ranges::count(weapon_keys_of_words, value.key()) == 0)
        value.content = line_called(value.key(), with_plain_signs(trimmed(text)));
    return value;
}

Attack attack_in(const Tree& map, std::string_view unless_named) {
    Attack attack{std::string(unless_named)};
    for (const Tree& part : map.items) {
        if (key_for(part.key) == "name") {
            attack.name = part.text;
        } else if (!trimmed(part.text).empty() && part.items.empty()) {
            attack.put(attack_value(part.key, part.text));
            attack.values.back().origin = Value::Origin::file;
        }
    }
    return attack;
}

bool holds_attacks(const Value& value) {
    std::string_view key = value.key();
    while (!key.empty() && (is_digit(key.back()) || key.back() == '_')) key.remove_suffix(1);
    return !value.is_clutter && value.words() && std::ranges::count(attack_keys, key) > 0;
}

bool bears_on_attacks(const Value& value) {
    const auto is_in_its_key = [&](std::string_view word) { return value.key().find(word) != npos; };
    return holds_attacks(value) || std::ranges::count(bonus_keys, value.key()) > 0 ||
           std::ranges::any_of(spelled("attack", "bonus_", "dam", "dmg", "dano"), is_in_its_key);
}

void read_attacks_again(Person& person) {
    const std::optional<std::string> cell = attacks_cell_of(person);
    AttackList list = cell ? attacks_in(*cell) : AttackList{};
    const auto has_damage = [](const Attack& attack) { return attack.find("damage") != nullptr; };
    if (std::ranges::none_of(list.attacks, has_damage)) {
        AttackList columns = attacks_in_columns(person);
        if (!columns.attacks.empty()) list = std::move(columns);
    }
    const std::vector<Attack> earlier = std::exchange(person.attacks, {});
    if (std::ranges::any_of(earlier, &Attack::is_from_a_cell)) person.stated_routine.clear();
    for (Attack& attack : list.attacks) {
        attack.is_from_a_cell = true;
        const auto same = std::ranges::find(earlier, attack.name, &Attack::name);
        if (same == earlier.end()) continue;
        attack.used = same->used;
        // What the campaign file says of it still holds.
        for (const Value& value : same->values) {
            if (value.origin == Value::Origin::file) attack.put(value);
        }
    }
    list.give_to(person);
    for (const Attack& attack : earlier) {
        if (!attack.is_from_a_cell) person.add(attack);
    }
    read_routine(person);
}

void read_routine(Person& person) {
    Value* const value = person.with_key("routine");
    if (value == nullptr) return;
    std::vector<std::string> routine;
    for (const std::string& name : words_of(value->words().value_or(""), ",;")) {
        const Attack* const attack = person.find_attack(name);
        if (attack == nullptr) return;
        routine.push_back(attack->name);
    }
    AttackList{.routine = std::move(routine)}.give_to(person);
    value->is_clutter = true;
}

}  // namespace rpgtool
