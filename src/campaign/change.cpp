#include "campaign/change.hpp"

#include "campaign/read/attacks.hpp"
#include "campaign/read/cells.hpp"

namespace rpgtool {
namespace {

void add_missing(const std::vector<Value>& values, Person& person, const Game& game) {
    Person added{person.name, {}, values};
    GameKeys(game).apply_to(added);
    const Person before = person;
    for (Value& value : added.values) {
        if (before.find(value.key()) == nullptr) person.values.push_back(std::move(value));
    }
    if (person.attacks.empty()) read_attacks_again(person);
}

void put_words(Value& value, Value::Content content) {
    value.content = std::move(content);
    value.cell.reset();
    if (const auto* const words = std::get_if<std::string>(&value.content))
        read_as_dice(value, std::string(*words));
}

void refill(Person& person) {
    for (Attack& attack : person.attacks) attack.used = 0;
}

/// An empty key means all of them.
void reset_values(Person& person, const std::string& key) {
    for (Value& value : std::exchange(person.removed_values, {})) {
        const bool comes_back = key.empty() || value.key() == key || value.filed_key() == key;
        if (comes_back)
            std::erase_if(person.values, [&](const Value& each) { return each.key() == value.key(); });
        (comes_back ? person.values : person.removed_values).push_back(std::move(value));
    }
    const Value* const only = person.find(key);
    const auto is_meant = [&, name = only != nullptr ? only->name : nullptr](const Value& value) {
        return key.empty() || value.name == name;
    };
    std::erase_if(person.marks,
                  [&](const Mark& mark) { return key.empty() || person.find(mark.key) == only; });
    const bool changes_attacks = std::ranges::any_of(person.values, bears_on_attacks);
    std::erase_if(person.values, [&](const Value& value) {
        return is_meant(value) &&
               (value.origin == Value::Origin::play || value.origin == Value::Origin::game);
    });
    for (Value& value : person.values) {
        if (!is_meant(value)) continue;
        if (auto* const score = std::get_if<Score>(&value.content)) score->now = score->start;
        if (const std::shared_ptr<const Value> first = value.before_play) value = *first;
    }
    if (changes_attacks) read_attacks_again(person);
    const Attack* const named = only == nullptr ? person.find_attack(key) : nullptr;
    for (Attack& attack : person.attacks) {
        if (key.empty() || &attack == named) attack.used = 0;
    }
}

void remove_value(Person& person, const std::string& key) {
    const Value* const value = person.find(key);
    if (value == nullptr) return;
    const bool held_attacks = bears_on_attacks(*value);
    person.removed_values.push_back(*value);
    person.values.erase(person.values.begin() + (value - person.values.data()));
    if (held_attacks) read_attacks_again(person);
}

/// None if it would overflow.
std::optional<Score> changed(Score score, const Change& change) {
    std::int64_t number = change.number;
    if (change.act == Act::set) return Score{score.start, number};
    if (change.act == Act::set_start && __builtin_sub_overflow(number, score.start, &number))
        return std::nullopt;
    if (change.act != Act::shift && __builtin_add_overflow(score.start, number, &score.start))
        return std::nullopt;
    const std::int64_t was = score.now;
    if (__builtin_add_overflow(was, number, &score.now)) return std::nullopt;
    if (change.min) score.now = std::max(score.now, std::min(was, *change.min));
    return score;
}

bool changes_the_start(Act act) {
    return act == Act::set_start || act == Act::shift_start || act == Act::write_start;
}

/// The value, which the game's default or else the change itself may have to make. Null if neither can.
Value* value_to_change(const Change& change, Person& person, const Game& game) {
    const std::string key = key_for(change.target.key);
    if (Value* const own = person.find(key)) return own;
    if (change.target.column || person.values.size() >= max_values) return nullptr;
    const bool shifts = change.act == Act::shift || change.act == Act::shift_start;
    const bool sets_the_start = change.act == Act::set_start || change.act == Act::write_start;
    if (std::optional<Value> fallback = sets_the_start ? std::nullopt : value_or_default(game, person, key))
        return &person.values.emplace_back(std::move(*fallback));
    if (shifts) return nullptr;
    const Value::Content content =
        change.has_words() ? Value::Content(std::string()) : Score{change.number, change.number};
    person.values.emplace_back(change.target.key, content, Value::Origin::play);
    Person alone{"", {}, {person.values.back()}};
    GameKeys(game).apply_to(alone);
    return &(person.values.back() = alone.values.front());
}

bool change_value(const Change& change, Person& person, const Game& game) {
    Value* const value = value_to_change(change, person, game);
    // A cell that should have held a number can be given one.
    if (value != nullptr && change.act == Act::set_start && value->words())
        *value = Value(value->name, Score{change.number, change.number});
    if (value == nullptr || change.has_number() != (value->score() != nullptr)) return false;
    if (value->origin == Value::Origin::game) refresh_defaults(game, person);
    if (change.has_number()) {
        const std::optional<Score> score = changed(*value->score(), change);
        if (!score) return false;
        // A condition that is set afresh has no end.
        const auto mark = std::ranges::find(person.marks, value->key(), &Mark::key);
        if (mark != person.marks.end() && change.act == Act::set && score != *value->score())
            mark->until.reset();
        value->content = *score;
    } else {
        if (!value->before_play) value->before_play = std::make_shared<const Value>(*value);
        const std::string words =
            changed_words(value->words().value_or(value->text().value_or("")), change.act, change.text);
        const bool is_a_list = change.act == Act::add_word || change.act == Act::take_word;
        put_words(*value,
                  is_a_list && !holds_attacks(*value) ? Value::Content(words_of(words, ",;")) : words);
    }
    if (changes_the_start(change.act)) {
        value->before_play.reset();
        if (value->origin != Value::Origin::file) value->origin = Value::Origin::worked_out;
    }
    if (bears_on_attacks(*value)) read_attacks_again(person);
    return true;
}

bool mark_condition(const Change& change, Person& person, const Game& game) {
    if (!change_value({Act::set, change.target, change.number}, person, game)) return false;
    Value& value = *person.find(key_for(change.target.key));
    const std::string key = value.key();
    std::erase_if(person.marks, [&](const Mark& mark) { return mark.key == key; });
    if (change.number != 0) {
        person.marks.push_back({key, change.until});
    } else if (value.origin == Value::Origin::play) {
        person.values.erase(person.values.begin() + (&value - person.values.data()));
    }
    return true;
}

}  // namespace

bool is_a_condition(const Game& game, const Person& person, const Value& value) {
    const ValueRule* const rule = game.values.find(value.key());
    return value.score() != nullptr &&
           (rule != nullptr ? rule->is_condition
                            : std::ranges::count(person.marks, value.key(), &Mark::key) > 0);
}

bool apply(const Change& change, Person& person, const Game& game) {
    const std::string& key = change.target.key;
    if (change.has_number() || change.has_words()) return change_value(change, person, game);
    if (change.act == Act::mark) return mark_condition(change, person, game);
    if (change.act == Act::add) add_missing(change.values, person, game);
    if (change.act == Act::reset) reset_values(person, key_for(key));
    if (change.act == Act::refill) refill(person);
    if (change.act == Act::remove && !key.empty()) remove_value(person, key_for(key));
    if (change.act == Act::remove && key.empty()) person.is_removed = true;
    for (Attack& attack : person.attacks)
        attack.used += change.act == Act::use && key_for(attack.name) == key_for(change.text) ? 1 : 0;
    return true;
}

void check_can_be_changed(const Person& person) {
    if (!person.is_creature) return;
    fail(
        "{} is a pattern in the bestiary, which nothing changes; start a 'fight' with it, ask for the "
        "--odds, or list its file under "
        "people",
        person.name);
}

Change within_bounds(Change change, const Person& before, const Person& now, const Game& game) {
    const std::string key = key_for(change.target.key);
    if ((change.act != Act::set && change.act != Act::shift) || game.values.all().empty()) return change;
    const Limits limits = limits_of(game, before, key);
    if (change.act == Act::set) {
        change.number = std::clamp(change.number, limits.low, limits.high);
        return change;
    }
    const std::optional<Value> value = value_or_default(game, now, key);
    change.number =
        limits.shift_from(value && value->score() != nullptr ? value->score()->now : 0, change.number);
    if (change.number < 0 && limits.low != Limits{}.low) change.min = limits.low;
    return change;
}

std::string changed_words(const std::string& words, Act act, const std::string& text) {
    if (act == Act::write || act == Act::write_start) return text;
    std::vector<std::string> list = words_of(words, ",;");
    const std::size_t count = list.size();
    for (const std::string& word : words_of(text, ",;")) {
        if (act == Act::take_word)
            std::erase_if(list, [&](const std::string& each) { return has_word(each, word); });
        if (act == Act::add_word && !has_word(joined(list), word)) list.push_back(word);
    }
    return list.size() == count ? words : joined(list);
}

std::vector<Effect> in_sum(const std::vector<Effect>& effects) {
    std::vector<Effect> sum;
    for (const Effect& effect : effects) {
        const auto same = std::ranges::find_if(sum, [&](const Effect& each) {
            return !each.key.empty() && each.key == effect.key && each.name == effect.name;
        });
        Effect& own = same != sum.end() ? *same : sum.emplace_back(effect);
        own.now = effect.now;
        own.new_words = effect.new_words;
    }
    std::erase_if(sum, [](const Effect& effect) {
        return effect.kind == Effect::Kind::value ? !effect.is_a_change()
                                                  : effect.kind != Effect::Kind::refilled;
    });
    return sum;
}

Effect effect_on(std::string_view key, const Person& before, const Person& after, const Game& game) {
    Effect effect{after.name, std::string(key)};
    const auto read = [&](const Person& person, std::optional<Score>& score,
                          std::optional<std::string>& words) {
        const std::optional<Value> value = value_or_default(game, person, key);
        if (!value) return;
        effect.key = value->key();
        effect.label = value->label();
        if (value->score() != nullptr) score = *value->score();
        if (value->score() == nullptr) words = value->text();
    };
    read(before, effect.was, effect.old_words);
    read(after, effect.now, effect.new_words);
    return effect;
}

std::vector<Effect> differences(const Person& before, const Person& after, const Game& game) {
    std::vector<Effect> effects;
    const auto compare = [&](const Value& value) {
        Effect effect = effect_on(value.key(), before, after, game);
        if (effect.is_a_change()) effects.push_back(std::move(effect));
    };
    for (const Value& value : before.values) compare(value);
    for (const Value& value : after.values) {
        if (before.find(value.key()) == nullptr) compare(value);
    }
    for (const Attack& attack : after.attacks) {
        const Attack* const earlier = before.find_attack(attack.name);
        if (earlier != nullptr && earlier->used > attack.used)
            effects.push_back({.name = after.name, .label = attack.name, .kind = Effect::Kind::refilled});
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
