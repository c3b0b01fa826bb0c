#include "campaign/people.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// `set --rename` and `set --forget`: what becomes of changes that belong to nobody.

namespace rpgtool {

/// By a word of a missing person's name, by a missing key, or as in piers.health.
std::vector<Target> People::strays_called(std::string_view typed) const {
    const auto has_name = [](const Target& target, std::string_view name) {
        return key_for(target.name) == key_for(name) ||
               std::ranges::count(words_of(key_for(target.name), "_"), key_for(name)) > 0;
    };
    const std::size_t dot = typed.rfind('.');
    std::vector<Target> found;
    for (const auto& [id, stray] : strays_) {
        const Target& target = stray.target;
        const bool has_key = key_for(target.key) == key_for(typed.substr(dot + 1)) &&
                             (dot == npos || has_name(target, typed.substr(0, dot)));
        if (target.key.empty() ? has_name(target, typed) : has_key) found.push_back(target);
    }
    // The whole name wins, and then those who may be here: another file may have a goblin too.
    const auto prefer = [&](const std::function<bool(const Target&)>& is_better) {
        if (std::ranges::any_of(found, is_better)) std::erase_if(found, std::not_fn(is_better));
    };
    prefer(
        [&](const Target& target) { return target.key.empty() && key_for(target.name) == key_for(typed); });
    prefer([&](const Target& target) {
        return !target.key.empty() || strays_.at(target.person_id()).may_be_here;
    });
    for (const Target& target : found) {
        if (target.key.empty() && key_for(target.name) != key_for(found.front().name))
            fail_with(ErrorCode::ambiguous_name, "'{}' could be {} or {}; give the whole name",
                      shortened(typed), found.front().name, target.name);
    }
    return found;
}

std::vector<Effect> People::rename(Files& files, std::string_view old_name, std::string_view new_name) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();
    std::vector<Change> changes;
    std::vector<Target> concerned;
    const auto pass_on = [&](const Target& from, const Target& to) {
        changes.push_back(
            {.act = Act::rename, .target = from, .renamed_to = std::make_shared<const Target>(to)});
        concerned.push_back(to);
    };
    for (const Target& stray : strays_called(old_name)) {
        const Person& person =
            stray.key.empty() ? roster_.one(new_name) : roster_.all()[number_of(stray).value_or(0)];
        const std::optional<std::size_t> number = number_of({person.name, person.file});
        if (!number) fail("{} is not kept; keep them first, by changing a value with 'set'", person.name);
        const std::string key = stray.key.empty() ? "" : key_for(new_name.substr(new_name.rfind('.') + 1));
        if (!stray.key.empty() && !person.score(key))
            fail("{} has no value '{}'; {}", person.name, key, suggestion(key, person.keys()));
        pass_on(stray, target_for(*number, key));
    }
    if (changes.empty()) {
        const Person* const person = roster_.find(old_name);
        if (person == nullptr || !person->is_kept() || !person->file.empty())
            fail("'{}' has no changes that are waiting for a new name; rename it in its file first",
                 shortened(old_name));
        if (key_for(new_name).empty())
            fail("'{}' has no letter or digit to be called by; set another name", new_name);
        if (!roster_.named(new_name).empty())
            fail("there is a {} already; choose another name, or change that one with 'set'", new_name);
        concerned.push_back({person->name});
        pass_on({person->name}, {printable(trimmed(new_name))});
    }
    return record(*locked, files, PeopleChanged{std::move(changes)}, std::move(concerned));
}

std::vector<Effect> People::forget(Files& files, std::string_view stray) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();
    const std::vector<Target> targets = strays_called(stray);
    if (targets.empty())
        fail("'{}' has no changes that belong to nobody; 'who' lists those that do", shortened(stray));
    std::vector<Change> changes;
    changes.reserve(targets.size());
    for (const Target& target : targets) changes.push_back({.act = Act::forget, .target = target});
    return record(*locked, files, PeopleChanged{std::move(changes)}, targets);
}

}  // namespace rpgtool
