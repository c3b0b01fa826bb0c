#pragma once

#include "campaign/history/fight.hpp"
#include "campaign/names.hpp"

// The words that say who fights, such as: party vs 2 rat, 1d4 bandit:1.
namespace rpgtool {

/// One person, or some copies of a creature.
struct Newcomer {
    std::size_t side = 0;
    const Person* person = nullptr;
    std::optional<Person> creature = {};
    std::optional<Program> count = {};  ///< With none, it is one.
};

/// Throws InputError past the limit.
void check_room_for(double fighters);

/// Such as "vs".
bool is_between_sides(std::string_view word);

/// Those of one side, in the order written. `fight` is the one that they join, which may have nobody yet.
/// Numbers and ranks can read the names that are `given`. A foe's attacks are named in this language.
std::vector<Newcomer> newcomers_in(std::string_view text, std::size_t side, const Fight& fight,
                                   const NameSources& sources, Language language,
                                   const std::vector<GivenName>& given = {});
/// The same for all the sides of a new fight. Throws InputError unless there are two or more.
std::vector<Newcomer> sides_in(const std::vector<std::string>& words, const NameSources& sources,
                               Language language, const std::vector<GivenName>& given = {});

}  // namespace rpgtool
