#include "campaign/people.hpp"

// Changing the people. A change is tried on copies and then written, and only what is read back from the
// ledger ever changes the people themselves.

namespace rpgtool {
namespace {

/// Makes the change, and adds what it did to `effects`.
void try_out(const Change& change, Person& person, std::vector<Effect>& effects) {
    const Person before = person;
    if (!apply(change, person)) {
        fail("{}'s {} cannot be changed so: it is gone, or would be out of range; look with 'who'",
             person.name, change.target.key);
    }
    if (change.has_number()) {
        const Value& value = *person.find(key_for(change.target.key));
        effects.push_back(
            {person.name, value.key(), value.label(), before.score(value.key()), *value.score()});
    } else if (change.act == Act::add) {
        effects.push_back({.name = person.name, .kind = Effect::Kind::came});
    } else {
        std::ranges::move(differences(before, person), std::back_inserter(effects));
    }
}

}  // namespace

std::vector<Effect> People::change(Files& files, const std::vector<Change>& wanted) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();

    std::map<std::string, Person> trial;
    std::vector<Change> changes;
    std::vector<Effect> effects;
    for (Change change : wanted) {
        const std::string name = change.target.name;
        const std::optional<std::size_t> number = number_of(change.target);
        const auto [tried, is_new] =
            trial.try_emplace(change.target.person_id(), number ? roster_.all()[*number] : Person{name});
        if (change.act == Act::add && (number || !is_new)) {
            if (wanted.size() > 1 && wanted.back().act == Act::add) continue;
            fail("there is a {} already; choose another name, or change that one with 'set'", name);
        }
        if (number) {
            change.target = target_for(*number, change.target.key);
        } else if (is_new && change.act != Act::add) {
            const Person& visitor = roster_.one(name);
            changes.push_back({.act = Act::add, .target = Target{name}, .values = visitor.values});
            try_out(changes.back(), tried->second, effects);
        }
        try_out(change, tried->second, effects);
        changes.push_back(std::move(change));
    }
    if (changes.empty()) fail("all of these people are there already; roll others, with another --seed");
    const auto newcomers = static_cast<std::size_t>(std::ranges::count(changes, Act::add, &Change::act));
    if (newcomers > 0 && (roster_.all().size() + newcomers > max_people || roster_.is_full()))
        fail_with(ErrorCode::over_limit,
                  "this would take the campaign over the limit of {} people; keep fewer",
                  grouped(max_people));

    record(*locked, files, PeopleChanged{std::move(changes)}, {});
    return effects;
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

    // Once a rename is in the ledger, it holds though the person's values are edited later.
    std::vector<Event::What> events;
    if (!noticed_.empty()) events.emplace_back(Bookkeeping{noticed_});
    events.push_back(std::move(what));
    history_.add(locked, files, std::move(events));
    catch_up();

    std::vector<Effect> effects;
    for (std::size_t i = 0; i < concerned.size(); ++i) {
        const std::optional<Person>& was = before[i];
        const std::optional<std::size_t> after = number_of(concerned[i]);
        if (was && after) {
            std::ranges::move(differences(*was, roster_.all()[*after]), std::back_inserter(effects));
        } else {
            const Effect::Kind kind = was     ? Effect::Kind::went
                                      : after ? Effect::Kind::came
                                              : Effect::Kind::none;
            effects.push_back({.name = was ? was->name : concerned[i].name, .kind = kind});
        }
    }
    return effects;
}

std::vector<Effect> People::undo(Files& files) {
    const std::unique_ptr<AppendFile> locked = history_.lock(files);
    catch_up();
    const std::deque<History::Entry>& entries = history_.entries();
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [](const History::Entry& entry) {
        return !entry.is_undone && std::holds_alternative<PeopleChanged>(entry.event.what);
    });
    if (last == entries.rend()) fail("there is nothing to undo, as {} has no change", history_.path());

    const Event undone = last->event;
    const std::vector<const Change*> standing = history_.standing_changes();
    auto position = static_cast<std::size_t>(std::ranges::find(standing, last->event.changes().data()) -
                                             standing.begin());
    std::vector<Target> concerned;
    for (const Change& change : undone.changes()) {
        concerned.push_back(renames_.follow(position++, change).value_or(change).target);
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

}  // namespace rpgtool
