#pragma once

#include "campaign/roster.hpp"
#include "messages/names.hpp"

// What can happen to a person in play.

namespace rpgtool {

enum class Act { add, shift, set, shift_start, set_start, reset };

inline std::span<const Named<Act>> rows_for(Act) {
    static constexpr auto rows = std::to_array<Named<Act>>({
        {Act::add, "add"},
        {Act::shift, "shift"},
        {Act::set, "set"},
        {Act::shift_start, "shift_start"},
        {Act::set_start, "set_start"},
        {Act::reset, "reset"},
    });
    return rows;
}

struct Change {
    Act act = Act::set;
    std::string name;  ///< The person's whole name.
    std::string key = {};
    std::int64_t number = 0;
    std::vector<Value> values = {};  ///< Of one who is added.

    [[nodiscard]] bool is_of_one_value() const { return act != Act::add && act != Act::reset; }
};

/// The changes of one command, which stand or fall together.
using LedgerEntry = std::vector<Change>;

/// Says whether it fits: the person is there, and so is a number that it shifts, and that stays in range.
/// One who is added, and has since been written into a file, keeps what the file says.
bool apply(const Change& change, Roster& roster, const std::string& ledger);

/// What a change did to one value, or to a person as a whole.
struct Effect {
    enum class Kind { value, came, went, none };

    std::string name;
    std::string key = {};
    std::string label = {};
    std::optional<Score> was = {};
    std::optional<Score> now = {};
    Kind kind = Kind::value;
};

/// One for each number that differs.
std::vector<Effect> differences(const Person& before, const Person& after);

}  // namespace rpgtool
