#include "campaign/people.hpp"

#include <set>

#include "campaign/read/people_file.hpp"
#include "messages/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// Reading the people, and finding them. Changing them is in people_changes.cpp.

namespace rpgtool {
namespace {

constexpr std::size_t most_visitors = 200;

/// One who is in a file too gains the values, which is how they get rolls of their own.
void add_character(const Character& character, Roster& roster) {
    const auto& [heading, person] = character;
    Person* const filed = roster.named(person.name);
    if (filed == nullptr) return roster.nickname(heading, roster.add(person));
    roster.nickname(heading, roster.number_of(*filed));
    for (const Value& value : person.values) {
        if (filed->find(value.key) != nullptr) {
            fail("{}: {} has a '{}' in {} too; keep it in one place, or give the two different names",
                 person.place, person.name, value.label, filed->place);
        }
        filed->add(value);
    }
}

/// For finding them; it has none of their values.
Roster roster_of_names(const std::deque<Person>& people) {
    Roster roster;
    for (const Person& person : people) roster.add({person.name, ""});
    return roster;
}

}  // namespace

People::People(Files files, const CampaignFile& campaign)
    : files_(std::move(files)), filed_(read_people(files_, campaign.people)), ledger_(campaign.ledger()) {
    for (const Character& character : campaign.characters) add_character(character, filed_);
    current_ = filed_;
}

void People::catch_up() {
    if (files_.exists(ledger_.path()))
        return catch_up(*files_.journal(ledger_.path(), AppendFile::Use::read));
    ledger_ = Ledger(ledger_.path());
    if (applied_ > 0) start_over();
}

void People::start_over() {
    current_ = filed_;
    applied_ = 0;
    stray_.clear();
}

void People::catch_up(const AppendFile& journal) {
    if (ledger_.catch_up(journal, [&](const Message& warning) { files_.warn(warning); }) < applied_)
        start_over();
    const std::string ledger = ledger_.path().string();
    for (; applied_ < ledger_.entries().size(); ++applied_) {
        for (const Change& change : ledger_.entries()[applied_]) {
            if (apply(change, current_, ledger)) continue;
            const bool is_gone = current_.named(change.name) == nullptr;
            stray_.insert(is_gone ? change.name : formatted("{}'s {}", change.name, change.key));
        }
    }
}

void People::meet(Person visitor) {
    std::erase_if(visitors_, [&](const Person& earlier) { return earlier.name == visitor.name; });
    if (visitors_.size() == most_visitors) visitors_.pop_front();
    visitors_.push_back(std::move(visitor));
}

const Person* People::find_visitor(std::string_view typed) const {
    const Roster roster = roster_of_names(visitors_);
    const Person* const found = roster.find(typed);
    return found == nullptr ? nullptr : &*std::ranges::find(visitors_, found->name, &Person::name);
}

const Person* People::find(std::string_view typed) const {
    const Person* const found = current_.find(typed);
    return found != nullptr ? found : find_visitor(typed);
}

const Person& People::one(std::string_view typed) const {
    if (const Person* const found = find(typed)) return *found;
    if (!group(typed).empty())
        fail("'{0}' is a group, and this needs one person; to roll for each of them, use --as {0}",
             shortened(typed));
    refuse_unknown(typed);
}

void People::refuse_unknown(std::string_view typed) const {
    if (is_empty()) {
        fail(
            "there is nobody called '{}', as there are no people here; give a --campaign or --people FILE, "
            "or add someone with 'set --new NAME'",
            shortened(typed));
    }
    fail("there is nobody called '{}'; {}", shortened(typed), suggestion(typed, short_names()));
}

std::vector<const Person*> People::group(std::string_view typed) const {
    if (key_for(typed) != "all") return current_.group(typed);
    std::vector<const Person*> everyone;
    for (const Person& person : kept()) everyone.push_back(&person);
    return everyone;
}

Cast People::cast(std::string_view typed) const {
    Cast cast;
    std::set<const Person*> seen;
    const auto add = [&](const Person* person, bool is_of_a_group) {
        if (seen.insert(person).second) cast.members.push_back({person, is_of_a_group});
    };
    const bool is_one_name = current_.named(typed) != nullptr;  // It may have a comma in it.
    for (const std::string& name : words_of(typed, is_one_name ? "" : ",")) {
        const Person* const person = key_for(name) == "all" ? nullptr : current_.find(name);
        const std::vector<const Person*> members =
            person == nullptr ? group(name) : std::vector<const Person*>{};
        if (members.empty()) add(&one(name), false);
        for (const Person* member : members) add(member, true);
    }
    if (cast.members.empty()) fail("nobody is named; give a name, as in ana, or several, as in ana,piers");
    return cast;
}

std::vector<std::string> People::short_names() const {
    std::vector<std::string> names = current_.short_names();
    std::ranges::move(roster_of_names(visitors_).short_names(), std::back_inserter(names));
    return names;
}

}  // namespace rpgtool
