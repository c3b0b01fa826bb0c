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

/// One thing that is known of a person: a number, words, or a roll of their own.
struct Value {
    using Content = std::variant<Score, std::string, NamedRoll>;

    Value(std::string_view as_written, Content held)
        : label(as_written), key(key_for(as_written)), content(std::move(held)) {}

    std::string label;
    std::string key;
    std::string short_key;  ///< Of one that was nested: `str` for `stats_str`.
    Content content;
    bool was_made_in_play = false;

    [[nodiscard]] const Score* score() const { return std::get_if<Score>(&content); }
};

struct Person {
    std::string name;
    std::string place;  ///< Such as "party.csv:3". Empty for one who is in no file.
    std::vector<Value> values = {};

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
