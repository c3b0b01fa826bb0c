#include "campaign/person.hpp"

#include <algorithm>
#include <utility>

#include "campaign/read/cells.hpp"
#include "messages/language.hpp"
#include "messages/names.hpp"
#include "npc/card.hpp"
#include "text/strings.hpp"

namespace rpgtool {

namespace {

using NameGroups = std::map<std::string, std::vector<std::string>>;

/// The values that rpgtool itself reads or writes answer to their labels in every language.
std::span<const std::string> names_like(std::string_view key) {
    static const NameGroups all = [] {
        NameGroups groups;
        for (const Language language : all_values<Language>()) {
            groups["hunger"].push_back(key_for(phrase("Hunger")(language)));
            for (const auto& [own_key, label] : shipped_labels(language))
                groups[own_key].push_back(key_for(label));
        }
        for (auto& [own_key, names] : groups) names.push_back(own_key);
        return groups;
    }();
    for (const auto& [own_key, names] : all) {
        if (std::ranges::count(names, key) > 0) return names;
    }
    return {};
}

void add_within_limit(Value value, std::vector<Value>& values, std::string_view owner) {
    if (values.size() == max_values)
        fail_with(ErrorCode::over_limit, "{} is over the limit of {} values; remove some", shortened(owner),
                  grouped(max_values));
    values.push_back(std::move(value));
}

}  // namespace

Value::Value(std::string_view as_written, Content held, Origin from)
    : Value(std::make_shared<const ValueName>(ValueName{std::string(as_written), key_for(as_written)}),
            std::move(held)) {
    origin = from;
}

void Value::rename(std::string_view label, std::string_view key) {
    ValueName renamed{std::string(label), std::string(key), name->short_key, name->also, filed_key()};
    if (name->key != key) renamed.also.push_back(name->key);
    name = std::make_shared<const ValueName>(std::move(renamed));
}

const NamedRoll* Value::roll() const {
    const auto* const roll = std::get_if<std::shared_ptr<const NamedRoll>>(&content);
    return roll != nullptr ? roll->get() : nullptr;
}

std::optional<std::string> Value::words() const {
    if (const auto* const list = std::get_if<std::vector<std::string>>(&content)) return joined(*list);
    const auto* const text = std::get_if<std::string>(&content);
    return text != nullptr ? std::optional(*text) : std::nullopt;
}

const Value* Attack::find(std::string_view key) const {
    const auto found = std::ranges::find(values, key, &Value::key);
    return found == values.end() ? nullptr : &*found;
}

void Attack::put(Value value) {
    std::erase_if(values, [&](const Value& each) { return each.key() == value.key(); });
    add_within_limit(std::move(value), values, name);
}

const Value* Person::find(std::string_view key) const {
    if (const auto found = std::ranges::find(values, key, &Value::key); found != values.end()) return &*found;
    for (const Value& value : values) {
        if (std::ranges::count(value.name->also, key) > 0) return &value;
    }
    if (!key.empty() && std::ranges::count(values, key, &Value::short_key) == 1)
        return &*std::ranges::find(values, key, &Value::short_key);
    const auto found = std::ranges::find_first_of(values, names_like(key), {}, &Value::key);
    return found == values.end() ? nullptr : &*found;
}

Value* Person::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

Value* Person::with_key(std::string_view key) {
    const auto found = std::ranges::find(values, key, &Value::key);
    return found == values.end() ? nullptr : &*found;
}

std::optional<Score> Person::score(std::string_view key) const {
    const Value* const value = find(key);
    return value != nullptr && value->score() != nullptr ? std::optional(*value->score()) : std::nullopt;
}

std::vector<std::string> Person::keys() const {
    std::vector<std::string> usable;
    for (const Value& value : values) {
        if (value.score() != nullptr || value.roll() != nullptr) usable.push_back(value.key());
    }
    return usable;
}

void Person::add(Value value) {
    if (const Value* const same = with_key(value.key())) {
        fail("{} has both '{}' and '{}', which a roll cannot tell apart; rename one", shortened(name),
             shortened(same->label()), shortened(value.label()));
    }
    add_within_limit(std::move(value), values, name);
}

void Person::add_if_new(std::string_view label, Value::Content content) {
    Value value(label, std::move(content), Value::Origin::worked_out);
    if (value.key().empty() || values.size() == max_values || with_key(value.key()) != nullptr) return;
    values.push_back(std::move(value));
}

const Attack* Person::find_attack(std::string_view typed) const {
    const std::string key = key_for(typed);
    std::vector<const Attack*> with_the_word;
    for (const Attack& attack : attacks) {
        const std::string own = key_for(attack.name);
        if (own == key) return &attack;
        if (own == key + "s" || std::ranges::count(words_of(own, "_"), key) > 0)
            with_the_word.push_back(&attack);
    }
    return with_the_word.size() == 1 ? with_the_word.front() : nullptr;
}

void Person::add(const Attack& attack) {
    const auto same = std::ranges::find(attacks, key_for(attack.name),
                                        [](const Attack& each) { return key_for(each.name); });
    if (same != attacks.end()) {
        for (const Value& value : attack.values) same->put(value);
        return;
    }
    if (attacks.size() == max_attacks)
        fail_with(ErrorCode::over_limit, "{} is over the limit of {} attacks; remove some", shortened(name),
                  max_attacks);
    attacks.push_back(attack);
}

bool Person::is_partly_read(const std::string& entry) const {
    return std::ranges::count(attacks, entry, &Attack::name) > 0 ||
           (key_for(entry).starts_with("multiattack") && routine().size() > 1);
}

std::vector<std::string> Person::routine() const {
    if (!stated_routine.empty() || attacks.empty()) return stated_routine;
    const auto can_be_repeated = [](const Attack& attack) { return attack.find("uses") == nullptr; };
    const auto first = std::ranges::find_if(attacks, can_be_repeated);
    return {first != attacks.end() ? first->name : attacks.front().name};
}

bool Person::is_marked_dead() const {
    static constexpr auto words = spelled("dead", "deceased", "morto", "morta", "falecido", "falecida");
    const auto says_so = [](const Value& value) {
        const std::string text = key_for(value.words().value_or(""));
        const bool is_ticked = value.score() != nullptr
                                   ? value.score()->now != 0
                                   : std::ranges::count(spelled("yes", "x", "true", "sim"), text) > 0;
        return std::ranges::count(words, is_ticked ? value.key() : text) > 0;
    };
    return std::ranges::any_of(values, says_so);
}

bool Person::has_a_timed_condition() const {
    return std::ranges::any_of(marks, [](const Mark& mark) { return mark.until.has_value(); });
}

Person person_of(const Npc& npc, const CardLayout& sheet) {
    if (key_for(npc.name).empty())
        fail("'{}' has no letter or digit to be called by; set another name", npc.name);
    Person person{npc.name};
    for (std::size_t i = 0; i < sheet.items.size(); ++i) {
        if (i == sheet.name) continue;
        const SheetItem& item = sheet.items[i];
        ValueName name{item.key, key_for(item.key)};
        if (!item.label.empty()) name.also = {key_for(item.label)};
        person.add(
            {std::make_shared<const ValueName>(std::move(name)), number_or_words(on_one_line(npc.texts[i]))});
    }
    if (npc.tie && person.find("tie_text") == nullptr) person.add({"tie_text", on_one_line(npc.tie->text)});
    return person;
}

}  // namespace rpgtool
