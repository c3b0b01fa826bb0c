#include "campaign/people.hpp"
#include "campaign/working_copies.hpp"
#include "text/strings.hpp"

// Changing the people. A change is tried on copies and then written, and only what is read back from the
// ledger ever changes the people themselves.

namespace rpgtool {

std::vector<Effect> People::change(Files& files, PeopleChanged event) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();

    const std::vector<Change> wanted = std::move(event.changes);
    std::map<std::string, Person> trial;
    std::vector<Change> changes;
    std::vector<Effect> effects;
    for (const Change& asked : wanted) {
        const std::string& name = asked.target.name;
        const std::optional<std::size_t> number = number_of(asked.target);
        const auto [place, is_new] =
            trial.try_emplace(asked.target.person_id(), number ? roster_.all()[*number] : Person{name});
        Person& tried = place->second;
        if (asked.act == Act::add && (!roster_.named(name).empty() || !is_new)) {
            if (wanted.size() > 1 && wanted.back().act == Act::add) continue;
            fail("there is a {} already; choose another name, or change that one with 'set'", name);
        }
        const auto make = [&](Change change, bool was_stopped) {
            for (Effect& effect : try_out(change, tried, *game_)) {
                effect.cause = static_cast<std::size_t>(&asked - wanted.data());
                effect.was_stopped = was_stopped;
                effects.push_back(std::move(effect));
            }
            changes.push_back(std::move(change));
        };
        if (!number && is_new && asked.act != Act::add) {
            const Person& visitor = roster_.one(name);
            check_can_be_changed(visitor);
            make({.act = Act::add, .target = Target{name}, .values = visitor.values}, false);
        }
        Change change = within_bounds(asked, number ? roster_.all()[*number] : tried, tried, *game_);
        if (number) change.target = target_for(*number, change.target.key);
        make(change, change.number != asked.number);
    }
    if (changes.empty() && event.action.empty())
        fail("all of these people are there already; roll others, with another --seed");
    const auto newcomers = static_cast<std::size_t>(std::ranges::count(changes, Act::add, &Change::act));
    if (newcomers > 0 && (roster_.all().size() + newcomers > max_people || roster_.is_full()))
        fail_with(ErrorCode::over_limit,
                  "this would take the campaign over the limit of {} people; keep fewer",
                  grouped(max_people));

    event.changes = std::move(changes);
    write(*locked, files, {std::move(event)});
    return effects;
}

void People::add_steps(Files& files, std::vector<PeopleChanged> steps, const std::string& last_event) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();
    if ((fight_ ? fight_->last_event : "") != last_event)
        fail("something else has changed the fight in the meantime; look with 'fight', and try again");
    std::vector<Event::What> events;
    for (PeopleChanged& step : steps) {
        for (Change& change : std::exchange(step.changes, {})) {
            if (const std::optional<std::size_t> number = number_of(change.target)) {
                change.target = target_for(*number, change.target.key);
            } else if (change.act == Act::join) {
                step.changes.push_back({.act = Act::add,
                                        .target = change.target,
                                        .values = roster_.one(change.target.name).values});
            }
            step.changes.push_back(std::move(change));
        }
        events.emplace_back(std::move(step));
    }
    write(*locked, files, std::move(events));
}

void People::write(AppendFile& locked, Files& files, std::vector<Event::What> events) {
    // Once a rename is in the ledger, it holds though the person's values are edited later.
    if (!noticed_.empty()) events.insert(events.begin(), Bookkeeping{noticed_});
    history_.add(locked, files, std::move(events));
    catch_up();
}

std::vector<Effect> People::record(AppendFile& locked, Files& files, Event::What what,
                                   std::vector<Target> concerned) {
    std::set<std::string> seen;
    std::erase_if(concerned, [&](const Target& target) { return !seen.insert(key_for(target.name)).second; });
    std::vector<std::optional<Person>> before;
    for (const Target& target : concerned) {
        const std::optional<std::size_t> number = number_of(target);
        before.push_back(number ? std::optional(roster_.all()[*number]) : std::nullopt);
    }

    write(locked, files, {std::move(what)});

    std::vector<Effect> effects;
    for (std::size_t i = 0; i < concerned.size(); ++i) {
        const std::optional<Person>& was = before[i];
        const std::optional<std::size_t> after = number_of(concerned[i]);
        if (was && after) {
            std::ranges::move(differences(*was, roster_.all()[*after], *game_), std::back_inserter(effects));
        } else {
            const Effect::Kind kind = was     ? Effect::Kind::went
                                      : after ? Effect::Kind::came
                                              : Effect::Kind::none;
            effects.push_back({.name = was ? was->name : concerned[i].name, .kind = kind});
        }
    }
    return effects;
}

std::vector<Effect> People::undo(Files& files, const std::string& id) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();
    const std::deque<History::Entry>& entries = history_.entries();
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [&](const History::Entry& entry) {
        if (entry.is_undone || !std::holds_alternative<PeopleChanged>(entry.event.what)) return false;
        if (!id.empty()) return entry.event.id == id;
        if (std::get<PeopleChanged>(entry.event.what).goes_with_a_move) return false;
        // The steps that come after it count on those who joined.
        const FightStep* const step = entry.event.step();
        return step == nullptr || (step->is_a_turn() && !entry.event.changes().empty());
    });
    if (last == entries.rend()) fail("there is nothing to undo, as {} has no change", history_.path());

    const Event undone = last->event;
    const std::vector<const Change*> standing = history_.standing_changes();
    auto position = static_cast<std::size_t>(std::ranges::find(standing, last->event.changes().data()) -
                                             standing.begin());
    std::vector<Target> concerned;
    for (const Change& change : undone.changes()) {
        const Target target = renames_.follow(position++, change).value_or(change).target;
        // A copy that comes back or goes is told of with its fight.
        const bool is_told = change.act != Act::join && (target.file != file_of_copies || number_of(target));
        if (is_told) concerned.push_back(target);
        if (change.renamed_to) concerned.push_back(*change.renamed_to);
    }
    std::vector<Effect> effects = record(*locked, files, Undo{undone.id}, std::move(concerned));
    // An NPC whose first wound is taken back is still in the room.
    for (const Change& change : undone.changes()) {
        if (!change.values.empty() && !number_of(change.target))
            meet({change.target.name, {}, change.values});
    }
    return effects;
}

// `set --rename` and `set --forget`: what becomes of changes that belong to nobody.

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
