#pragma once

#include "campaign/people.hpp"
#include "fight/sides.hpp"

namespace rpgtool {

[[noreturn]] void refuse_for_want_of_a_fight();

/// A fight, with its people as they stand.
struct Lineup {
    Lineup() = default;
    /// Of the fight that is open. Throws InputError if none is.
    explicit Lineup(const People& campaign);

    Fight fight;
    std::vector<const Person*> people;  ///< One for each fighter. Null for those who have left.
    std::vector<std::shared_ptr<const Person>> new_copies;

    /// Adds fighters, who have no place in the order yet. `counts` has the number of each newcomer. Throws
    /// InputError if someone is there twice or lacks a value, or a side has nobody.
    void enlist(std::span<const Newcomer> newcomers, std::span<const std::int64_t> counts,
                const NameSources& sources, const ParseContext& context);
    /// The fighter who is this person. Throws InputError if they are not in the fight.
    [[nodiscard]] std::size_t fighter_of(const Person& person) const;
};

}  // namespace rpgtool
