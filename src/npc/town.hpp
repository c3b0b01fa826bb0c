#pragma once

#include <deque>

#include "npc/npc.hpp"

namespace rpgtool {

/// A tie reaches no further back, so that a batch of any size takes the same memory.
inline constexpr int max_tie_distance = 1000;

struct TownChoices {
    NpcChoices everyone;
    std::map<std::uint64_t, NpcChoices> by_index = {};  ///< In place of those for everyone.
};

/// How to find the people who come before a run's first record, for ties.
struct EarlierPeople {
    std::uint64_t first_index = 0;
    std::optional<std::string> seed = {};  ///< To roll them again from. Without it there are none.
};

/// Rolls the people of one batch, in the order of their indices.
class TownRoller {
public:
    /// Throws InputError if the choices do not fit the sheet, which must outlive the town.
    TownRoller(const Sheet& sheet, const TownChoices& choices, EarlierPeople earlier = {});

    [[nodiscard]] Npc roll(Rng& rng, std::uint64_t index);

    [[nodiscard]] std::string_view method_name() const { return everyone_.method_name(); }
    [[nodiscard]] std::vector<Message> warnings() const;

private:
    [[nodiscard]] const NpcRoller& roller_for(std::uint64_t index) const;
    [[nodiscard]] std::string name_of(std::uint64_t wanted, std::uint64_t index) const;

    const Sheet& sheet_;
    NpcRoller everyone_;
    std::map<std::uint64_t, NpcRoller> by_index_;
    EarlierPeople earlier_;
    std::deque<std::string> latest_names_;
};

}  // namespace rpgtool
