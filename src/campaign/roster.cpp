#include "campaign/roster.hpp"

#include <span>
#include <utility>

#include "messages/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t most_listed = 5;

void add_once(std::vector<std::size_t>& people, std::size_t person) {
    const auto place = std::ranges::lower_bound(people, person);
    if (place == people.end() || *place != person) people.insert(place, person);
}

std::string some_of(const std::vector<const Person*>& people, std::string Person::*what) {
    const std::span some = std::span(people).first(std::min(people.size(), most_listed));
    return joined(some, ", ", [&](const Person* each) { return each->*what; }) +
           (people.size() > most_listed ? ", …" : "");
}

}  // namespace

std::size_t Roster::add(Person person) {
    if (people_.size() == max_people)
        fail_with(ErrorCode::over_limit, "the campaign is over the limit of {} people; list fewer",
                  grouped(max_people));
    const std::size_t number = people_.size();
    const std::string key = key_for(person.name);
    by_name_[key].push_back(number);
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
        for (const std::size_t number : found->second) people.push_back(&people_[number]);
    }
    return people;
}

const Person* Roster::named(std::string_view name) const {
    const auto found = by_name_.find(key_for(name));
    return found == by_name_.end() ? nullptr : &people_[found->second.front()];
}

Person* Roster::named(std::string_view name) {
    return const_cast<Person*>(std::as_const(*this).named(name));
}

std::size_t Roster::number_of(const Person& person) const {
    return by_name_.at(key_for(person.name)).front();
}

const Person* Roster::find(std::string_view typed) const {
    std::vector<const Person*> people = listed(by_name_, typed);
    if (people.size() > 1) {
        fail("{} people are called {} ({}); give each a name of their own", people.size(),
             people.front()->name, some_of(people, &Person::place));
    }
    if (people.empty()) people = listed(by_word_, typed);
    if (people.size() > 1) {
        fail("'{}' could be any of {}; use another word of the name, or all of it, as in {}",
             shortened(typed), some_of(people, &Person::name), key_for(people.front()->name));
    }
    return people.empty() ? nullptr : people.front();
}

std::vector<const Person*> Roster::group(std::string_view typed) const {
    return listed(by_group_, typed);
}

bool Roster::is_a_short_name(std::string_view typed) const {
    return named(typed) == nullptr && (listed(by_word_, typed).size() == 1 || !group(typed).empty());
}

std::vector<std::string> Roster::short_names() const {
    std::vector<std::string> names;
    for (const Person& person : people_) {
        const std::string key = key_for(person.name);
        const std::vector<std::string> words = words_of(key, "_");
        const auto own = std::ranges::find_if(
            words, [&](const std::string& word) { return word.size() > 1 && by_word_.at(word).size() == 1; });
        names.push_back(own == words.end() ? key : *own);
    }
    for (const auto& [group, members] : by_group_) names.push_back(group);
    return names;
}

}  // namespace rpgtool
