#pragma once

#include <deque>

#include "npc/npc.hpp"
#include "rpgtool/rng/sources.hpp"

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
    TownRoller(const Sheet& sheet, const TownChoices& choices, EarlierPeople earlier = {})
        : sheet_(sheet), everyone_(sheet, choices.everyone), earlier_(std::move(earlier)) {
        for (const auto& [index, own] : choices.by_index) by_index_.try_emplace(index, sheet, own);
    }

    [[nodiscard]] Npc roll(Rng& rng, std::uint64_t index) {
        if (!sheet_.has_ties) return roller_for(index).roll(rng, index);
        const std::uint64_t before = earlier_.seed ? index : index - earlier_.first_index;
        const Neighbours neighbours{static_cast<int>(std::min<std::uint64_t>(before, max_tie_distance)),
                                    [&](std::uint64_t wanted) { return name_of(wanted, index); }};
        Npc npc = roller_for(index).roll(rng, index, neighbours);
        latest_names_.push_back(npc.name);
        if (latest_names_.size() > max_tie_distance) latest_names_.pop_front();
        return npc;
    }

    [[nodiscard]] std::string_view method_name() const { return everyone_.method_name(); }

    [[nodiscard]] std::vector<Message> warnings() const {
        std::vector<Message> all = everyone_.warnings();
        for (const auto& [index, roller] : by_index_) {
            for (const Message& warning : roller.warnings()) {
                if (std::ranges::count(all, warning) == 0) all.push_back(warning);
            }
        }
        return all;
    }

private:
    [[nodiscard]] const NpcRoller& roller_for(std::uint64_t index) const {
        const auto own = by_index_.find(index);
        return own != by_index_.end() ? own->second : everyone_;
    }

    [[nodiscard]] std::string name_of(std::uint64_t wanted, std::uint64_t index) const {
        const std::uint64_t back = index - wanted;
        if (back <= latest_names_.size())
            return latest_names_[latest_names_.size() - static_cast<std::size_t>(back)];
        SeededRng again(earlier_.seed.value_or(""), wanted);
        return roller_for(wanted).roll(again, wanted).name;
    }

    const Sheet& sheet_;
    NpcRoller everyone_;
    std::map<std::uint64_t, NpcRoller> by_index_;
    EarlierPeople earlier_;
    std::deque<std::string> latest_names_;
};

}  // namespace rpgtool
