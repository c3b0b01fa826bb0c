#pragma once

#include <deque>
#include <map>

#include "campaign/person.hpp"

namespace rpgtool {

inline constexpr std::size_t max_people = 100'000;

/// People, to be found by their names and by their groups.
class Roster {
public:
    /// Gives their number. Throws InputError past the limit.
    std::size_t add(Person person);
    /// Another word to find them by.
    void nickname(std::string_view word, std::size_t person);
    void join(std::string_view group, std::size_t person);

    [[nodiscard]] const std::deque<Person>& all() const { return people_; }
    /// The first who has this whole name, or null.
    [[nodiscard]] const Person* named(std::string_view name) const;
    [[nodiscard]] Person* named(std::string_view name);
    /// Of one whom `named` gave.
    [[nodiscard]] std::size_t number_of(const Person& person) const;
    /// By the whole name, or else by a word of it. Null if nobody fits, and InputError if several do.
    [[nodiscard]] const Person* find(std::string_view typed) const;
    [[nodiscard]] std::vector<const Person*> group(std::string_view typed) const;

    [[nodiscard]] bool is_a_short_name(std::string_view typed) const;
    /// For each person, the first word that finds them; and the groups.
    [[nodiscard]] std::vector<std::string> short_names() const;

private:
    using Index = std::map<std::string, std::vector<std::size_t>, std::less<>>;

    [[nodiscard]] std::vector<const Person*> listed(const Index& index, std::string_view typed) const;

    std::deque<Person> people_;
    Index by_name_;
    Index by_word_;
    Index by_group_;
};

}  // namespace rpgtool
