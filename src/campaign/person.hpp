#pragma once

#include <variant>

#include "notation/named_roll.hpp"

namespace rpgtool {

inline constexpr std::size_t max_values = 1000;

/// How names and keys are compared, and written in a roll: "Hit Points" is hit_points, and "Zoë" is zoe.
std::string key_for(std::string_view name);

struct Score {
    std::int64_t start = 0;
    std::int64_t now = 0;

    bool operator==(const Score&) const = default;
};

/// What a value is called. A town's people share these, as they have the same columns.
struct ValueName {
    std::string label;  ///< As it was written.
    std::string key;
    std::string short_key = {};  ///< Of one that was nested: `str` for `stats_str`.
};

/// One thing that is known of a person: a number, words, a list of words, or a roll of their own.
struct Value {
    using Content =
        std::variant<Score, std::string, std::vector<std::string>, std::shared_ptr<const NamedRoll>>;

    Value(std::string_view as_written, Content held);
    Value(std::shared_ptr<const ValueName> shared, Content held)
        : name(std::move(shared)), content(std::move(held)) {}

    std::shared_ptr<const ValueName> name;
    Content content;
    bool was_made_in_play = false;

    [[nodiscard]] const std::string& label() const { return name->label; }
    [[nodiscard]] const std::string& key() const { return name->key; }
    [[nodiscard]] const std::string& short_key() const { return name->short_key; }

    // Each is null or none if the value is of another kind.

    [[nodiscard]] const Score* score() const { return std::get_if<Score>(&content); }
    [[nodiscard]] const NamedRoll* roll() const;
    /// A list has commas between its words.
    [[nodiscard]] std::optional<std::string> words() const;
};

struct Person {
    std::string name;
    /// Their line of a file, or the ledger if that added them. It is empty if they are not kept.
    Place place = {};
    std::vector<Value> values = {};
    std::string file = {};  ///< As the ledger knows it: from its own folder. Empty for one who is in no file.

    [[nodiscard]] bool is_kept() const { return !place.file.empty(); }

    /// By its key, by a short key that no other has, or by another language's name for one of XR-III's. Null
    /// if there is none.
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] Value* find(std::string_view key);
    [[nodiscard]] std::optional<Score> score(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> keys() const;

    /// Throws InputError if they have one like it, or too many.
    void add(Value value);
};

struct Npc;
struct CardLayout;

Person person_of(const Npc& npc, const CardLayout& sheet);

/// A number if it is a whole one, or else words.
Value::Content content_of(std::string_view text);
/// A whole number, however a person or a spreadsheet wrote it.
std::optional<std::int64_t> whole_number_in(std::string_view text);

}  // namespace rpgtool
