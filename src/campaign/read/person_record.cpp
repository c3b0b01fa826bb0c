#include "campaign/read/person_record.hpp"

#include <set>

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// In which `npc` and `who` sort a person's values.
constexpr auto own_sections = spelled("attributes", "derived", "fields", "values", "words");
/// With which `npc` says how it rolled them.
constexpr auto stamp_keys = spelled("seed", "index", "method", "rolls");

Value::Content content_in(const Tree& part) {
    if (part.kind == Tree::Kind::list) {
        return joined(part.items, ", ",
                      [](const Tree& item) { return item.items.empty() ? item.text : "…"; });
    }
    return content_of(part.text);
}

void add_values(const Tree& part, const std::string& within, const TreeReader& in, Person& person) {
    const std::string label = within.empty() ? part.key : within + " " + part.key;
    if (part.kind == Tree::Kind::map) {
        const bool is_own_section = within.empty() && std::ranges::count(own_sections, part.key) > 0;
        for (const Tree& inner : part.items) add_values(inner, is_own_section ? "" : label, in, person);
        return;
    }
    Value value(trimmed(label), content_in(part));
    if (!within.empty()) value.short_key = key_for(part.key);
    const bool is_blank = part.items.empty() && trimmed(part.text).empty();
    if (!is_blank && !value.key.empty()) in.at(part, [&] { person.add(std::move(value)); });
}

/// `who` gives every number twice, and how it started is news only where it has changed.
Tree changed_in(Tree start, const Tree& values) {
    std::set<std::pair<std::string_view, std::string_view>> now;
    for (const Tree& value : values.items) now.emplace(value.key, value.text);
    std::erase_if(start.items, [&](const Tree& first) { return now.contains({first.key, first.text}); });
    return start;
}

/// The key of their name. It is `nome` only where there is no `name`.
const Tree* name_in(const Tree& record) {
    const Tree* found = nullptr;
    for (const Tree& part : record.items) {
        if (is_name_key(part.key) && (found == nullptr || key_for(found->key) != "name")) found = &part;
    }
    return found;
}

}  // namespace

bool is_name_key(std::string_view key) {
    const std::string plain = key_for(key);
    return plain == "name" || plain == "nome";
}

Person person_from(const Tree& record, const TreeReader& in, std::string_view unless_named) {
    const Tree* const name = name_in(record);
    if (name != nullptr && !name->items.empty())
        in.refuse(*name, phrase("a name is one piece of text; put it in quotes"));
    const std::string_view given = name != nullptr ? trimmed(name->text) : "";
    Person person{std::string(given.empty() ? unless_named : given), in.place_of(record).text()};
    if (key_for(person.name).empty())
        in.refuse(
            record,
            phrase(R"(this person has no name with a letter or digit in it; give one under the key "name")"));

    const bool is_stamped = record.find("seed") != nullptr && record.find("index") != nullptr;
    const Tree* const values_of_who = record.find("kept") != nullptr ? record.find("values") : nullptr;
    for (const Tree& part : record.items) {
        if (values_of_who != nullptr && part.key == "start") {
            add_values(changed_in(part, *values_of_who), "", in, person);
            continue;
        }
        if (values_of_who != nullptr && part.key == "kept") continue;
        if (&part == name || (is_stamped && std::ranges::count(stamp_keys, part.key) > 0)) continue;
        if (key_for(part.key) == "name") in.refuse(part, phrase("the name is given twice; give it once"));
        add_values(part, "", in, person);
    }
    return person;
}

}  // namespace rpgtool
