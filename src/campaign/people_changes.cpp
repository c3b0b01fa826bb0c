#include "campaign/people.hpp"
#include "messages/error.hpp"

// Changing the people. A change is tried on copies and then written, and only what is read back from the
// ledger ever changes the people themselves.

namespace rpgtool {
namespace {

/// Makes the change, and adds what it did to `effects`.
void try_out(const Change& change, Roster& trial, std::vector<Effect>& effects) {
    const Person* const found = trial.named(change.name);
    const Person before = found != nullptr ? *found : Person{change.name, ""};
    if (!apply(change, trial, "")) {
        fail("{}'s {} cannot be changed so: it is gone, or would be out of range; look with 'who'",
             change.name, change.key.empty() ? Message(phrase("record")) : change.key);
    }
    const Person& after = *trial.named(change.name);
    if (const Value* const value = change.is_of_one_value() ? after.find(key_for(change.key)) : nullptr) {
        effects.push_back({after.name, value->key, value->label, before.score(value->key), *value->score()});
        return;
    }
    const std::vector<Effect> changed =
        change.act == Act::reset ? differences(before, after) : std::vector<Effect>{};
    effects.insert(effects.end(), changed.begin(), changed.end());
    if (changed.empty())
        effects.push_back(
            {.name = after.name, .kind = change.act == Act::add ? Effect::Kind::came : Effect::Kind::none});
}

}  // namespace

std::vector<Effect> People::change(Files& files, const LedgerEntry& wanted) {
    const std::unique_ptr<AppendFile> journal = files.journal(ledger_.path(), AppendFile::Use::write);
    catch_up(*journal);

    Roster trial;
    LedgerEntry entry;
    std::vector<Effect> effects;
    const auto make = [&](const Change& change) {
        try_out(change, trial, effects);
        entry.push_back(change);
    };
    for (const Change& change : wanted) {
        const bool is_kept = current_.named(change.name) != nullptr;
        const bool is_in_trial = trial.named(change.name) != nullptr;
        if (change.act == Act::add && (is_kept || is_in_trial)) {
            if (wanted.size() > 1 && wanted.back().act == Act::add) continue;
            fail("there is a {} already; choose another name, or change that one with 'set'", change.name);
        }
        if (is_kept && !is_in_trial) trial.add(*current_.find(change.name));
        if (!is_kept && !is_in_trial && change.act != Act::add) {
            const auto visitor = std::ranges::find(visitors_, change.name, &Person::name);
            if (visitor == visitors_.end()) refuse_unknown(change.name);
            make({.act = Act::add, .name = visitor->name, .values = visitor->values});
        }
        make(change);
    }
    if (entry.empty()) fail("all of these people are there already; roll others, with another --seed");
    const auto newcomers = static_cast<std::size_t>(std::ranges::count(entry, Act::add, &Change::act));
    if (kept().size() + newcomers > max_people)
        fail_with(ErrorCode::over_limit,
                  "this would take the campaign over the limit of {} people; keep fewer",
                  grouped(max_people));

    ledger_.append(*journal, entry);
    catch_up(*journal);
    std::erase_if(visitors_, [&](const Person& visitor) { return current_.named(visitor.name) != nullptr; });
    return effects;
}

std::vector<Effect> People::undo(Files& files) {
    const std::unique_ptr<AppendFile> journal = files.journal(ledger_.path(), AppendFile::Use::write);
    catch_up(*journal);
    if (ledger_.entries().empty())
        fail("there is nothing to undo, as {} has no change", ledger_.path().string());

    const LedgerEntry undone = ledger_.entries().back();
    Roster before;
    for (const Change& change : undone) {
        if (before.named(change.name) != nullptr) continue;
        const Person* const person = current_.named(change.name);
        before.add(person != nullptr ? *person : Person{change.name, ""});
    }
    ledger_.append_undo(*journal);
    catch_up(*journal);
    // An NPC whose first wound is taken back is still in the room.
    for (const Change& change : undone) {
        if (!change.values.empty() && current_.named(change.name) == nullptr)
            meet({change.name, "", change.values});
    }

    std::vector<Effect> effects;
    for (const Person& person : before.all()) {
        const Person* const after = current_.named(person.name);
        const std::vector<Effect> changed =
            after != nullptr ? differences(person, *after) : std::vector<Effect>{};
        effects.insert(effects.end(), changed.begin(), changed.end());
        const bool went = after == nullptr && !person.place.empty();
        if (changed.empty())
            effects.push_back({.name = person.name, .kind = went ? Effect::Kind::went : Effect::Kind::none});
    }
    return effects;
}

}  // namespace rpgtool
