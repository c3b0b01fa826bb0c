#include "campaign/roster.hpp"

#include <set>
#include <utility>

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t most_listed = 5;
constexpr std::size_t most_visitors = 200;

void add_once(std::vector<std::size_t>& people, std::size_t person) {
    const auto place = std::ranges::lower_bound(people, person);
    if (place == people.end() || *place != person) people.insert(place, person);
}

std::string some_of(const std::vector<const Person*>& people,
                    const std::function<std::string(const Person&)>& what) {
    const std::span some = std::span(people).first(std::min(people.size(), most_listed));
    return joined(some, ", ", [&](const Person* each) { return what(*each); }) +
           (people.size() > most_listed ? ", …" : "");
}

}  // namespace

bool are_of_one_creature(const std::vector<const Person*>& people) {
    return std::ranges::all_of(people, [&](const Person* each) {
        return each->is_a_copy() && each->copy_of == people.front()->copy_of;
    });
}

std::size_t Roster::add(Person person) {
    if (people_.size() == max_people)
        fail_with(ErrorCode::over_limit, "the campaign is over the limit of {} people; list fewer",
                  grouped(max_people));
    if (is_full())
        fail_with(ErrorCode::over_limit, "these people are over the limit of {} values in all; list fewer",
                  grouped(max_values_in_all));
    values_ += person.values.size();
    const std::size_t number = people_.size();
    const std::string key = key_for(person.name);
    by_name_[key].push_back(number);
    if (person.is_a_copy()) {
        copies_.push_back(number);
        people_.push_back(std::move(person));
        return number;
    }
    // "Pat O'Brien" answers to o_brien, obrien and brien.
    for (const std::string& word : words_of(person.name)) {
        if (std::ranges::all_of(word, is_letter)) continue;
        nickname(word, number);
        nickname(replaced(key_for(word), "_", ""), number);
    }
    for (const std::string& word : words_of(key, "_")) nickname(word, number);
    if (!key.empty() && is_digit(key.back()))
        nickname(replaced(key, "_", ""), number);  // "Goblin 2" is goblin2.
    people_.push_back(std::move(person));
    return number;
}

void Roster::nickname(std::string_view word, std::size_t person) {
    if (std::string key = key_for(word); !key.empty()) add_once(by_word_[std::move(key)], person);
}

void Roster::join(std::string_view group, std::size_t person) {
    if (std::string key = key_for(group); !key.empty()) add_once(by_group_[std::move(key)], person);
}

std::vector<const Person*> Roster::listed(const Index& index, std::string_view typed) const {
    std::vector<const Person*> people;
    if (const auto found = index.find(key_for(typed)); found != index.end()) {
        for (const std::size_t number : found->second) {
            if (!people_[number].is_removed) people.push_back(&people_[number]);
        }
    }
    return people;
}

void Roster::keep_first(std::size_t count) {
    if (people_.size() <= count) return;
    for (; people_.size() > count; people_.pop_back())
        values_ -= std::min(values_, people_.back().values.size());
    std::erase_if(copies_, [&](std::size_t number) { return number >= count; });
    for (Index* index : {&by_name_, &by_word_, &by_group_}) {
        for (auto& [key, numbers] : *index)
            numbers.erase(std::ranges::lower_bound(numbers, count), numbers.end());
        std::erase_if(*index, [](const auto& entry) { return entry.second.empty(); });
    }
}

std::vector<std::size_t> Roster::named(std::string_view name) const {
    const auto found = by_name_.find(key_for(name));
    std::vector<std::size_t> numbers = found == by_name_.end() ? std::vector<std::size_t>() : found->second;
    std::erase_if(numbers, [&](std::size_t number) { return people_[number].is_removed; });
    return numbers;
}

const Roster& Roster::creatures() const {
    static const Roster none;
    return bestiary_ ? bestiary_() : none;
}

void Roster::meet(Person visitor) {
    dismiss(visitor.name);
    if (visitors_.size() == most_visitors) visitors_.pop_front();
    visitors_.push_back(std::move(visitor));
}

void Roster::dismiss(std::string_view name) {
    std::erase_if(visitors_, [&](const Person& visitor) { return visitor.name == name; });
}

Roster Roster::names_of_visitors() const {
    Roster names;
    for (const Person& visitor : visitors_) names.add({visitor.name});
    return names;
}

std::vector<const Person*> Roster::copies_called(std::string_view typed, Naming naming) const {
    const std::string key = replaced(key_for(typed), "_", "");
    std::vector<const Person*> copies;
    for (const std::size_t number : copies_) {
        const Person& copy = people_[number];
        const auto fits = [&](const std::string& word) {
            return key == word || key == word + std::to_string(copy.copy_number);
        };
        const std::vector<std::string> words = words_of(key_for(copy.copy_of), "_");
        if (!copy.is_removed &&
            (naming == Naming::whole ? fits(joined(words, "")) : std::ranges::any_of(words, fits)))
            copies.push_back(&copy);
    }
    return copies;
}

const Person* Roster::find_kept(std::string_view typed) const {
    std::vector<const Person*> people = listed(by_name_, typed);
    if (people.size() > 1) {
        fail_with(ErrorCode::ambiguous_name, "{} people are called {} ({}); give each a name of their own",
                  people.size(), people.front()->name,
                  some_of(people, [](const Person& person) { return person.place.text(); }));
    }
    if (!people.empty()) return people.front();

    // Several copies of one creature are a group.
    people = copies_called(typed, Naming::whole);
    if (!people.empty()) return people.size() == 1 ? people.front() : nullptr;
    people = listed(by_word_, typed);
    std::ranges::copy(copies_called(typed, Naming::by_a_word), std::back_inserter(people));
    if (people.empty() || (people.size() > 1 && are_of_one_creature(people))) return nullptr;
    const std::vector<const Person*> members = listed(by_group_, typed);
    if (!members.empty() && members != std::vector{people.front()}) {
        fail_with(ErrorCode::ambiguous_name,
                  "'{0}' could be the group or {1}; write all_{2} for the group, or {3} for the person",
                  shortened(typed), some_of(people, &Person::name), key_for(typed),
                  key_for(people.front()->name));
    }
    if (people.size() > 1) {
        fail_with(ErrorCode::ambiguous_name,
                  "'{}' could be any of {}; use another word of the name, or all of it, as in {}",
                  shortened(typed), some_of(people, &Person::name), key_for(people.front()->name));
    }
    return people.front();
}

const Person* Roster::find(std::string_view typed) const {
    if (const Person* const kept = find_kept(typed)) return kept;
    const Roster names = names_of_visitors();
    const Person* const found = names.find_kept(typed);
    return found == nullptr ? nullptr : &*std::ranges::find(visitors_, found->name, &Person::name);
}

const Person& Roster::one(std::string_view typed) const {
    if (const Person* const found = find(typed)) return *found;
    if (!group(typed).empty())
        fail(
            "'{0}' is a group, and this needs one person; name one, such as {1}, or to roll for each, use "
            "--as {0}",
            shortened(typed), key_for(group(typed).front()->name));
    if (const Person* const creature = creatures().find(typed)) return *creature;
    if (is_empty() && !has_a_bestiary()) {
        fail_with(
            ErrorCode::unknown_name,
            "there is nobody called '{}', as there are no people here; give a --campaign or --people FILE, "
            "or add someone with 'set --new NAME'",
            shortened(typed));
    }
    std::vector<std::string> names = short_names();
    std::ranges::move(creatures().short_names(), std::back_inserter(names));
    fail("there is nobody called '{}'; {}", shortened(typed), suggestion(typed, names));
}

std::vector<const Person*> Roster::group(std::string_view typed) const {
    const std::string key = key_for(typed);
    if (key != "all") {
        const std::string name =
            key.starts_with("all_") && !by_group_.contains(key) ? key.substr(key.find('_')) : key;
        std::vector<const Person*> members = copies_called(name, Naming::whole);
        if (members.empty()) members = listed(by_group_, name);
        std::erase_if(members, std::mem_fn(&Person::has_hidden_values));
        return members.empty() ? copies_called(name, Naming::by_a_word) : members;
    }
    std::vector<const Person*> everyone;
    everyone.reserve(people_.size());
    for (const Person& person : people_) {
        if (!person.is_removed && !person.has_hidden_values) everyone.push_back(&person);
    }
    return everyone;
}

std::vector<Chosen> Roster::choose(std::string_view typed) const {
    std::vector<Chosen> chosen;
    std::set<const Person*> seen;
    const auto add = [&](const Person* person, bool is_of_a_group) {
        if (seen.insert(person).second) chosen.push_back({person, is_of_a_group});
    };
    // A name may have a comma in it.
    const bool is_one_name =
        !named(typed).empty() || (typed.find(", ") != npos && !creatures().named(typed).empty());
    for (const std::string& name : words_of(typed, is_one_name ? "" : ",")) {
        const bool is_a_person = key_for(name) != "all" && find_kept(name) != nullptr;
        std::vector<const Person*> members = is_a_person ? std::vector<const Person*>() : group(name);
        if (!is_a_person && members.empty() && key_for(name) != "all" && creatures().named(name).empty())
            members = creatures().group(name);
        if (members.empty()) add(&one(name), false);
        for (const Person* member : members) add(member, true);
    }
    if (chosen.empty()) fail("nobody is named; give a name, as in ana, or several, as in ana,piers");
    return chosen;
}

bool Roster::is_a_short_name(std::string_view typed) const {
    return named(typed).empty() && (listed(by_word_, typed).size() == 1 || !listed(by_group_, typed).empty());
}

std::vector<std::string> Roster::short_names() const {
    std::vector<std::string> names;
    for (const Person& person : people_) {
        if (person.is_removed || person.has_hidden_values) continue;
        if (person.is_a_copy()) {
            const std::string kind = key_for(person.copy_of);
            const std::string word = kind.substr(kind.rfind('_') + 1);
            const bool is_its_own =
                are_of_one_creature(copies_called(word, Naming::by_a_word)) && !by_word_.contains(word);
            const std::string& name = is_its_own ? word : kind;
            if (std::ranges::count(names, name) == 0) names.push_back(name);
            if (person.name != person.copy_of) names.push_back(name + std::to_string(person.copy_number));
            continue;
        }
        const std::string key = key_for(person.name);
        const std::vector<std::string> words = words_of(key, "_");
        const auto own = std::ranges::find_if(words, [&](const std::string& word) {
            return word.size() > 1 && by_word_.at(word).size() == 1 &&
                   (!by_group_.contains(word) || by_group_.at(word) == by_word_.at(word));
        });
        names.push_back(own == words.end() ? key : *own);
    }
    const auto is_hidden = [&](std::size_t number) { return people_[number].has_hidden_values; };
    for (const auto& [group, members] : by_group_) {
        if (std::ranges::all_of(members, is_hidden)) continue;
        names.push_back(by_word_.contains(group) && by_word_.at(group) != members ? "all_" + group : group);
    }
    if (!visitors_.empty()) std::ranges::move(names_of_visitors().short_names(), std::back_inserter(names));
    return names;
}

}  // namespace rpgtool
