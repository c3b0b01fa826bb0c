#pragma once

#include <map>

#include "campaign/person.hpp"
#include "messages/names.hpp"

// What can happen to a person in play.

namespace rpgtool {

/// Hashes by which a person can be known again after their name or their file's has changed.
struct Fingerprint {
    std::uint32_t values = 0;      ///< Of their values, as the file has them.
    std::uint32_t neighbours = 0;  ///< Of the other names in the file, or for a note, in its folder.
    bool has_twin = false;         ///< One of those has the same values, or someone has the same name.
};

/// Whom a change is for, and which of their values.
struct Target {
    std::string name;
    std::string file =
        {};  ///< Empty for one whom the ledger added, and in format 1. Then the name alone counts.
    std::string key = {};  ///< Empty for the person as a whole.
    Fingerprint fingerprint = {};
    /// If the value is in the file: a hash of its number there and of the other keys, by which to know it
    /// again.
    std::optional<std::uint32_t> column = {};

    /// The same for all that are for one person.
    [[nodiscard]] std::string person_id() const { return file + '\0' + key_for(name); }
};

/// `rename` passes the earlier changes of its target on to another, and `forget` drops them.
enum class Act { add, shift, set, shift_start, set_start, reset, rename, forget };

inline std::span<const Named<Act>> rows_for(Act) {
    static constexpr auto rows = std::to_array<Named<Act>>({
        {Act::add, "add"},
        {Act::shift, "shift"},
        {Act::set, "set"},
        {Act::shift_start, "shift_start"},
        {Act::set_start, "set_start"},
        {Act::reset, "reset"},
        {Act::rename, "rename"},
        {Act::forget, "forget"},
    });
    return rows;
}

struct Change {
    Act act = Act::set;
    Target target;
    std::int64_t number = 0;
    std::vector<Value> values = {};  ///< Of one who is added.
    std::shared_ptr<const Target> renamed_to = {};

    [[nodiscard]] bool has_number() const { return act >= Act::shift && act <= Act::set_start; }
    [[nodiscard]] bool redirects() const { return act == Act::rename || act == Act::forget; }
};

/// Says whether it fits: the number that it changes is there, and stays in range. One who is added, and has
/// since been written into a file, keeps what the file says.
bool apply(const Change& change, Person& person);

/// The renames in a history. Each bears on the changes that came before it.
class Renames {
public:
    /// `position` is its place among all the changes.
    void add(std::size_t position, const Change& rename) {
        by_person_[rename.target.person_id()].emplace(position, rename);
    }

    /// The change at `position`, for its target as that is now called. None if it was forgotten, or is a
    /// rename.
    [[nodiscard]] std::optional<Change> follow(std::size_t position, Change change) const;

private:
    std::map<std::string, std::map<std::size_t, Change>> by_person_;
};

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

/// One for each number that differs, or else one that says that none does.
std::vector<Effect> differences(const Person& before, const Person& after);

}  // namespace rpgtool
