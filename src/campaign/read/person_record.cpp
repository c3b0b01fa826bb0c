#include "campaign/read/person_record.hpp"

#include "campaign/read/attacks.hpp"
#include "campaign/read/cells.hpp"
#include "campaign/read/stat_records.hpp"
#include "table/read/shapes.hpp"

namespace rpgtool {
namespace {

/// In which `npc` and `who` sort a person's values.
constexpr auto own_sections = spelled("attributes", "derived", "fields", "values", "words");
/// With which `npc` says how it rolled them.
constexpr auto stamp_keys = spelled("seed", "index", "method", "rolls");
/// What `who` writes besides a person's name and numbers.
constexpr auto keys_of_who =
    spelled("start", "words", "named_rolls", "kept", "from_game", "attacks", "conditions", "unread");

/// The key of their name. It is `nome` only where there is no `name`.
const Tree* name_in(const Tree& record) {
    const Tree* found = nullptr;
    for (const Tree& part : record.items) {
        if (part.key.size() < 10 && is_name_key(part.key) &&
            (found == nullptr || key_for(found->key) != "name"))
            found = &part;
    }
    return found;
}

/// Attacks whose values each have a key, as under [characters.ana.attacks.sword].
void add_listed_attacks(const Tree& record, const TreeReader& in, Person& person) {
    for (const Tree& part : record.items) {
        if (part.items.empty() || key_for(part.key) != "attacks") continue;
        for (const Tree& map : part.items) {
            if (map.kind != Tree::Kind::map || map.find("desc") != nullptr) continue;
            const Attack attack = in.at(map, [&] { return attack_in(map, map.key); });
            if (!key_for(attack.name).empty()) in.at(map, [&] { person.add(attack); });
        }
        for (Value& value : person.values)
            value.is_clutter =
                value.is_clutter ||
                (part.kind == Tree::Kind::map ? value.key().starts_with("attacks_")
                                              : value.key() == "attacks" && !person.attacks.empty());
    }
    read_routine(person);
}

}  // namespace

Person PersonReader::read(const Tree& record, std::string_view unless_named, Author author) {
    const Tree* const name = name_in(record);
    if (name != nullptr && !name->items.empty())
        in_.refuse(*name, phrase("a name is one piece of text; put it in quotes"));
    const std::string_view given = name != nullptr ? trimmed(name->text) : "";
    Person person{std::string(given.empty() ? unless_named : given), in_.place_of(record)};
    if (key_for(person.name).empty())
        in_.refuse(
            record,
            phrase(R"(this person has no name with a letter or digit in it; give one under the key "name")"));

    const bool is_stamped = record.find("seed") != nullptr && record.find("index") != nullptr;
    const bool is_from_who = record.find("kept") != nullptr && record.find("values") != nullptr;
    for (const Tree& part : record.items) {
        if (is_from_who && std::ranges::count(keys_of_who, part.key) > 0) continue;
        if (is_from_who && part.key == "routine" &&
            (part.items.size() < 2 || member_at(record, "words").find("routine") != nullptr))
            continue;
        if (&part == name || (is_stamped && std::ranges::count(stamp_keys, part.key) > 0)) continue;
        if (author == Author::another_tool && is_of_a_token(part)) continue;
        if (author == Author::user && key_for(part.key) == "name")
            in_.refuse(part, phrase("the name is given twice; give it once"));
        add_values(part, "", author, person);
    }
    if (is_from_who) add_what_who_wrote(record, person);
    if (author == Author::another_tool) shorten_keys(record, person);
    add_listed_numbers(record, person);
    add_what_cells_imply(person);
    add_features(record, person);
    if (!is_from_who) read_attacks_again(person);
    add_listed_attacks(record, in_, person);
    person.values.shrink_to_fit();
    return person;
}

void PersonReader::add_what_who_wrote(const Tree& record, Person& person) {
    const auto own = [&](const Tree& part) { return person.with_key(key_for(part.key)); };
    in_.for_each_member(record, "start", [&](const Tree& start) {
        Value* const value = own(start);
        if (auto* const score = value != nullptr ? std::get_if<Score>(&value->content) : nullptr)
            score->start = whole_number_in(start.text).value_or(score->now);
    });
    in_.for_each_member(record, "words", [&](const Tree& words) {
        Value* const number = own(words);
        if (number != nullptr) number->cell = std::make_shared<const std::string>(words.text);
        if (number == nullptr) add_values(words, "", Author::user, person);
    });
    in_.for_each_member(record, "named_rolls", [&](const Tree& roll) {
        if (own(roll) != nullptr) return;
        NamedRoll named = named_roll(roll.key, roll.text);
        named.title = message("{}: in the roll '{}'", in_.place_of(roll), named.name);
        person.add({roll.key, std::make_shared<const NamedRoll>(std::move(named))});
    });
    in_.for_each_text(record, "from_game", [&](const std::string& key) {
        std::erase_if(person.values, [&](const Value& value) { return value.key() == key; });
    });
    in_.for_each_text(record, "unread",
                      [&](const std::string& name) { AttackList{.unread = {name}}.give_to(person); });
}

std::shared_ptr<const ValueName> PersonReader::name_for(const std::string& within, const std::string& key) {
    // A file whose people have little in common is not to fill the memory with names.
    if (names_.size() > 2 * max_values) names_.clear();
    std::shared_ptr<const ValueName>& name = names_[{within, key}];
    if (!name) {
        const std::string label = within.empty() ? key : within + " " + key;
        name = std::make_shared<const ValueName>(
            ValueName{std::string(trimmed(label)), key_for(label), within.empty() ? "" : key_for(key)});
    }
    return name;
}

void PersonReader::add_values(const Tree& part, const std::string& within, Author author, Person& person) {
    if (part.kind == Tree::Kind::map) {
        const bool is_own_section = within.empty() && std::ranges::count(own_sections, part.key) > 0;
        const std::string label = is_own_section ? "" : within.empty() ? part.key : within + " " + part.key;
        for (const Tree& inner : part.items) add_values(inner, label, author, person);
        return;
    }
    if (part.items.empty() && trimmed(part.text).empty()) return;
    const std::shared_ptr<const ValueName> name = name_for(within, part.key);
    if (name->key.empty()) return;
    if (author == Author::another_tool &&
        (person.values.size() == max_values || person.with_key(name->key) != nullptr))
        return;

    Value value = value_in_cell(name, part.text);
    if (part.kind == Tree::Kind::list) {
        std::vector<std::string> words;
        words.reserve(part.items.size());
        for (const Tree& item : part.items) words.push_back(item.items.empty() ? item.text : "…");
        value.is_clutter = std::ranges::count(words, "…") == std::ssize(words);
        value.content = std::move(words);
    }
    in_.at(part, [&] { person.add(std::move(value)); });
}

}  // namespace rpgtool
