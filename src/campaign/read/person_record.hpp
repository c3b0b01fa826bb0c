#pragma once

#include <map>

#include "campaign/person.hpp"
#include "messages/names.hpp"
#include "text/strings.hpp"
#include "tree/tree_reader.hpp"

namespace rpgtool {

inline bool is_name_key(std::string_view key) {
    const std::string plain = key_for(key);
    return plain == "name" || plain == "nome";
}

/// Makes people of the maps in one file, of any format.
class PersonReader {
public:
    explicit PersonReader(const TreeReader& in) : in_(in) {}

    /// `unless_named` is their name if the map gives none.
    Person read(const Tree& record, std::string_view unless_named = "") {
        const Tree* const name = name_in(record);
        if (name != nullptr && !name->items.empty())
            in_.refuse(*name, phrase("a name is one piece of text; put it in quotes"));
        const std::string_view given = name != nullptr ? trimmed(name->text) : "";
        Person person{std::string(given.empty() ? unless_named : given), in_.place_of(record)};
        if (key_for(person.name).empty())
            in_.refuse(
                record,
                phrase(
                    R"(this person has no name with a letter or digit in it; give one under the key "name")"));

        const bool is_stamped = record.find("seed") != nullptr && record.find("index") != nullptr;
        const bool is_from_who = record.find("kept") != nullptr && record.find("values") != nullptr;
        for (const Tree& part : record.items) {
            if (is_from_who && std::ranges::count(keys_of_who, part.key) > 0) continue;
            if (&part == name || (is_stamped && std::ranges::count(stamp_keys, part.key) > 0)) continue;
            if (key_for(part.key) == "name")
                in_.refuse(part, phrase("the name is given twice; give it once"));
            add_values(part, "", person);
        }
        if (is_from_who) add_starts_and_rolls(record, in_, person);
        person.values.shrink_to_fit();
        return person;
    }

private:
    /// In which `npc` and `who` sort a person's values.
    static constexpr auto own_sections = spelled("attributes", "derived", "fields", "values", "words");
    /// With which `npc` says how it rolled them.
    static constexpr auto stamp_keys = spelled("seed", "index", "method", "rolls");

    /// What `who` writes besides a person's name, values and words.
    static constexpr auto keys_of_who = spelled("start", "named_rolls", "kept");

    static Value::Content content_in(const Tree& part) {
        if (part.kind != Tree::Kind::list) return content_of(part.text);
        std::vector<std::string> words;
        words.reserve(part.items.size());
        for (const Tree& item : part.items) words.push_back(item.items.empty() ? item.text : "…");
        return words;
    }

    static void add_starts_and_rolls(const Tree& record_of_who, const TreeReader& in, Person& person) {
        in.for_each_member(record_of_who, "start", [&](const Tree& start) {
            Value* const value = person.find(key_for(start.key));
            if (auto* const score = value != nullptr ? std::get_if<Score>(&value->content) : nullptr)
                score->start = whole_number_in(start.text).value_or(score->now);
        });
        in.for_each_member(record_of_who, "named_rolls", [&](const Tree& roll) {
            NamedRoll own = named_roll(roll.key, roll.text);
            own.title = message("{}: in the roll '{}'", in.place_of(roll), own.name);
            person.add({roll.key, std::make_shared<const NamedRoll>(std::move(own))});
        });
    }

    /// The key of their name. It is `nome` only where there is no `name`.
    static const Tree* name_in(const Tree& record) {
        const Tree* found = nullptr;
        for (const Tree& part : record.items) {
            if (is_name_key(part.key) && (found == nullptr || key_for(found->key) != "name")) found = &part;
        }
        return found;
    }

    /// `within` is the label of the maps that the part is in.
    void add_values(const Tree& part, const std::string& within, Person& person) {
        const auto label = [&] { return within.empty() ? part.key : within + " " + part.key; };
        if (part.kind == Tree::Kind::map) {
            const bool is_own_section = within.empty() && std::ranges::count(own_sections, part.key) > 0;
            for (const Tree& inner : part.items) add_values(inner, is_own_section ? "" : label(), person);
            return;
        }
        if (part.items.empty() && trimmed(part.text).empty()) return;

        // A file whose people have little in common is not to fill the memory with names.
        if (names_.size() > 2 * max_values) names_.clear();
        std::shared_ptr<const ValueName>& name = names_[{within, part.key}];
        if (!name) {
            name = std::make_shared<const ValueName>(ValueName{
                std::string(trimmed(label())), key_for(label()), within.empty() ? "" : key_for(part.key)});
        }
        if (!name->key.empty()) in_.at(part, [&] { person.add({name, content_in(part)}); });
    }

    const TreeReader& in_;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const ValueName>> names_;
};

}  // namespace rpgtool
