#pragma once

#include <map>

#include "campaign/game_values.hpp"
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

/// `rename` passes the earlier changes of its target on to another, and `forget` drops them. `write` sets
/// words. `use` spends one of an attack's uses, and `refill` gives back those of all. `mark` sets a
/// condition, and `join` makes them the fighter of that number.
enum class Act {
    add,
    shift,
    set,
    shift_start,
    set_start,
    write,
    write_start,
    add_word,
    take_word,
    use,
    refill,
    reset,
    remove,
    rename,
    forget,
    mark,
    join
};

inline std::span<const Named<Act>> rows_for(Act) {
    static constexpr auto rows = std::to_array<Named<Act>>({
        {Act::add, "add"},
        {Act::shift, "shift"},
        {Act::set, "set"},
        {Act::shift_start, "shift_start"},
        {Act::set_start, "set_start"},
        {Act::write, "write"},
        {Act::write_start, "write_start"},
        {Act::add_word, "add_word"},
        {Act::take_word, "take_word"},
        {Act::use, "use"},
        {Act::refill, "refill"},
        {Act::reset, "reset"},
        {Act::remove, "remove"},
        {Act::rename, "rename"},
        {Act::forget, "forget"},
        {Act::mark, "mark"},
        {Act::join, "join"},
    });
    return rows;
}

struct Change {
    Act act = Act::set;
    Target target;
    std::int64_t number = 0;
    std::vector<Value> values = {};  ///< Of one who is added.
    std::shared_ptr<const Target> renamed_to = {};
    std::string text = {};  ///< The words; the attack that is used; or the group that a newcomer joins.
    /// Where a wound stops, should the number in the file be lowered later.
    std::optional<std::int64_t> min = {};
    std::optional<Until> until = {};  ///< Of a mark.

    [[nodiscard]] bool has_words() const { return act >= Act::write && act <= Act::take_word; }
    [[nodiscard]] bool has_number() const { return act >= Act::shift && act <= Act::set_start; }
    /// Whether it means nothing once its fight is over.
    [[nodiscard]] bool is_of_a_fight() const { return act == Act::join || target.file == file_of_copies; }
    [[nodiscard]] bool redirects() const { return act == Act::rename || act == Act::forget; }
};

/// Says whether it fits: the number that it changes is there, and stays in range. One who is added, and has
/// since been written into a file, keeps what the file says.
bool apply(const Change& change, Person& person, const Game& game);

/// Throws InputError for a creature of the bestiary.
void check_can_be_changed(const Person& person);

/// One of the game's, or any word that they have been marked with.
bool is_a_condition(const Game& game, const Person& person, const Value& value);

/// The change to a number, cut short where the game's bounds stop it. `before` is the person as they were
/// when its command began.
Change within_bounds(Change change, const Person& before, const Person& now, const Game& game);

/// What `write`, `add_word` or `take_word` makes of some words.
std::string changed_words(const std::string& words, Act act, const std::string& text);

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
    enum class Kind { value, came, went, refilled, none };

    std::string name;
    std::string key = {};
    std::string label = {};  ///< Or the name of the attack that was refilled.
    std::optional<Score> was = {};
    std::optional<Score> now = {};
    Kind kind = Kind::value;
    std::optional<std::string> old_words = {};
    std::optional<std::string> new_words = {};
    bool was_stopped = false;  ///< By a bound.
    std::size_t cause = 0;     ///< Its change's place among those that were asked for.

    [[nodiscard]] bool is_a_change() const { return was != now || old_words != new_words; }
};

/// Of an action's: two changes to one value as one, and without what is as it was.
std::vector<Effect> in_sum(const std::vector<Effect>& effects);
/// How one value stands in the two. Where one lacks it, the game's default counts.
Effect effect_on(std::string_view key, const Person& before, const Person& after, const Game& game);
/// One for each value that differs, or else one that says that none does.
std::vector<Effect> differences(const Person& before, const Person& after, const Game& game);

}  // namespace rpgtool
