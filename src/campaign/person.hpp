#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "notation/named_roll.hpp"
#include "text/key.hpp"

namespace rpgtool {

inline constexpr std::size_t max_values = 1000;
inline constexpr std::size_t max_attacks = 100;

struct Score {
    std::int64_t start = 0;
    std::int64_t now = 0;

    bool operator==(const Score&) const = default;
};

/// What a value is called. A town's people share these, as they have the same columns.
struct ValueName {
    std::string label;  ///< As it was written.
    std::string key;
    std::string short_key = {};          ///< Of one that was nested: `str` for `stats_str`.
    std::vector<std::string> also = {};  ///< Other keys that it answers to.
    std::string filed_key = {};          ///< The key that its file gives it, if it has had another since.
};

/// One thing that is known of a person: a number, words, a list of words, or a roll of their own.
struct Value {
    using Content =
        std::variant<Score, std::string, std::vector<std::string>, std::shared_ptr<const NamedRoll>>;
    /// `worked_out` is what a reader made of other cells, or what `set --base` added. `game` is a default
    /// that has been changed.
    enum class Origin : std::uint8_t { file, worked_out, game, play };

    Value(std::string_view as_written, Content held, Origin from = Origin::file);
    Value(std::shared_ptr<const ValueName> shared, Content held)
        : name(std::move(shared)), content(std::move(held)) {}

    std::shared_ptr<const ValueName> name;
    Content content;
    /// The cell that a number or a roll was read out of, such as "14 (hide)". Null if it says no more than
    /// they do.
    std::shared_ptr<const std::string> cell;
    std::shared_ptr<const Value> before_play;  ///< Of words that have been changed.
    Origin origin = Origin::file;
    bool is_clutter = false;  ///< A card leaves it out, as it does another tool's settings.

    [[nodiscard]] const std::string& label() const { return name->label; }
    [[nodiscard]] const std::string& key() const { return name->key; }
    [[nodiscard]] const std::string& short_key() const { return name->short_key; }
    /// The ledger uses this one, which holds whatever the game.
    [[nodiscard]] const std::string& filed_key() const {
        return name->filed_key.empty() ? name->key : name->filed_key;
    }
    /// It still answers to its old key.
    void rename(std::string_view label, std::string_view key);

    // Each is null or none if the value is of another kind.
    [[nodiscard]] const Score* score() const { return std::get_if<Score>(&content); }
    [[nodiscard]] const NamedRoll* roll() const;
    /// A list has commas between its words.
    [[nodiscard]] std::optional<std::string> words() const;
    /// Its cell, or else its words.
    [[nodiscard]] std::optional<std::string> text() const { return cell ? *cell : words(); }
};

struct Attack {
    std::string name;
    std::vector<Value> values = {};
    std::int64_t used = 0;        ///< Since it was last refilled.
    bool is_from_a_cell = false;  ///< And so it changes when that is set.

    [[nodiscard]] const Value* find(std::string_view key) const;
    /// In place of any that has its key.
    void put(Value value);
};

enum class TurnEdge { start, end };

/// When a condition ends: at the start or the end of one fighter's place in the order.
struct Until {
    std::size_t fighter = 0;
    TurnEdge edge = TurnEdge::start;
    int round = 0;  ///< The first in which it can.

    [[nodiscard]] bool has_come(std::size_t whose_place, TurnEdge at, int present_round) const {
        return fighter == whose_place && edge == at && present_round >= round;
    }
};

/// A condition that `mark` gave. Its number is the value of that key.
struct Mark {
    std::string key;
    std::optional<Until> until = {};
};

/// What a creature's copy has in place of a file's name, so that no person is ever taken for it.
inline constexpr std::string_view file_of_copies = ":fight";

struct Person {
    std::string name;
    /// Their line of a file, or the ledger if that added them. It is empty if they are not kept.
    Place place = {};
    std::vector<Value> values = {};
    std::string file = {};  ///< As the ledger knows it: from its own folder. Empty for one who is in no file.
    std::vector<Attack> attacks = {};
    std::vector<std::string> stated_routine =
        {};  ///< The names of attacks, if their file says which make a turn.
    std::vector<std::string> unread =
        {};  ///< The names of their traits, spells and actions that are no attack we can read.
    std::vector<Value> removed_values = {};  ///< Until a reset.
    std::vector<Mark> marks = {};
    std::string copy_of = {};  ///< The creature's name, for a copy in a fight.
    int copy_number = 0;
    bool is_creature = false;  ///< Of the bestiary.
    bool is_removed = false;
    bool has_hidden_values = false;  ///< From whoever is asking, so no default may stand in for them.

    [[nodiscard]] bool is_kept() const { return !place.file.empty(); }
    [[nodiscard]] bool is_a_copy() const { return !copy_of.empty(); }
    /// By a condition or a column that says so, whatever their health.
    [[nodiscard]] bool is_marked_dead() const;
    [[nodiscard]] bool has_a_timed_condition() const;

    /// By its key, by another of its names, by a short key that no other has, or by its label on a card of
    /// the built-in sheets. Null if there is none.
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] Value* find(std::string_view key);
    /// By its own key alone. Null if there is none.
    [[nodiscard]] Value* with_key(std::string_view key);
    [[nodiscard]] std::optional<Score> score(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> keys() const;
    /// Throws InputError if they have one like it, or too many.
    void add(Value value);
    /// For what a reader has worked out. It does nothing if they have this key, or no room.
    void add_if_new(std::string_view label, Value::Content content);

    /// By its whole name, or else by a word that only one has. Null if there is none.
    [[nodiscard]] const Attack* find_attack(std::string_view typed) const;
    /// One of the same name gains its values. Throws InputError if they have too many.
    void add(const Attack& attack);
    /// Whether an entry of `unread` is an attack or a routine, of which only some could not be read.
    [[nodiscard]] bool is_partly_read(const std::string& entry) const;
    /// The attacks of one turn.
    [[nodiscard]] std::vector<std::string> routine() const;
};

struct Npc;
struct CardLayout;
Person person_of(const Npc& npc, const CardLayout& sheet);

}  // namespace rpgtool
