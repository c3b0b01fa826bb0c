#pragma once

#include "campaign/change.hpp"
#include "tree/tree_reader.hpp"

// What the history is made of. docs/campaigns.md has the form of each in the ledger.

namespace rpgtool {

/// The changes of one command, which stand or fall together.
struct PeopleChanged {
    std::vector<Change> changes;
};

/// Changes that nobody typed, and that `undo` passes over: a rename that was noticed, or the sum of older
/// events.
struct Bookkeeping {
    std::vector<Change> changes;
};

/// A move or a reroll. What it was is in the save.
struct DungeonChanged {
    std::string save;  ///< From the ledger's folder. Empty if there is none, and then this is never written.
    std::size_t move = 0;  ///< Its number there, from 1.

    bool operator==(const DungeonChanged&) const = default;
};

struct Undo {
    std::string event;  ///< Its id. Format 1 names none, and means the last one of that format.
};

struct Event {
    using What = std::variant<PeopleChanged, Bookkeeping, DungeonChanged, Undo>;

    std::string id;
    std::string time;  ///< In UTC, as in 2026-12-31T19:30:00Z. Format 1 has none.
    What what;

    [[nodiscard]] std::span<const Change> changes() const {
        if (const auto* const typed = std::get_if<PeopleChanged>(&what)) return typed->changes;
        if (const auto* const kept = std::get_if<Bookkeeping>(&what)) return kept->changes;
        return {};
    }
};

inline constexpr int ledger_format = 2;

/// One line of the ledger, with its line break.
std::string json_of(const Event& event);
/// Of any format. One of format 1 has no id.
Event event_from(const Tree& record, const TreeReader& in);

}  // namespace rpgtool
