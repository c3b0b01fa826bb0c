#pragma once

#include <limits>
#include <map>

#include "campaign/names.hpp"

// What a game makes of a person's values.
namespace rpgtool {

/// Gives people's values the game's keys, and reads what only its rules can: "9/12", "7 [12]" and a column
/// for the maximum.
class GameKeys {
public:
    explicit GameKeys(const Game& game) : game_(game) {}

    void apply_to(Person& person);

private:
    void rename(Value& value, const ValueRule& rule, Person& person);

    const Game& game_;
    /// So that people go on sharing the names of their columns.
    std::map<std::shared_ptr<const ValueName>, std::shared_ptr<const ValueName>> renamed_;
};

/// None if the game has no default for it. Throws MissingValue if that cannot be worked out for them.
std::optional<Value> default_for(const Game& game, const Person& person, std::string_view key);

/// None if they lack it, and no default can be worked out.
std::optional<Value> value_or_default(const Game& game, const Person& person, std::string_view key);

/// A default that has been changed still follows the values that it is worked out from.
void refresh_defaults(const Game& game, Person& person);

/// With each default and derived value that can be worked out for them.
Person with_game_values(const Game& game, Person person);

/// Where changes to a value stop. They take in the value as it is, so a change never moves it the wrong way.
struct Limits {
    std::int64_t low = std::numeric_limits<std::int64_t>::min();
    std::int64_t high = std::numeric_limits<std::int64_t>::max();

    /// Wide enough for a value that is outside them already.
    [[nodiscard]] Limits around(std::int64_t now) const { return {std::min(low, now), std::max(high, now)}; }
    /// As much of the shift as they allow. One that would overflow is left as it is.
    [[nodiscard]] std::int64_t shift_from(std::int64_t now, std::int64_t shift) const {
        std::int64_t to = 0;
        if (__builtin_add_overflow(now, shift, &to)) return shift;
        return std::clamp(to, around(now).low, around(now).high) - now;
    }
};
Limits limits_of(const Game& game, const Person& person, std::string_view key);

/// A number or words of the attack, which may be the game's default. None if it has dice, or is missing.
std::optional<Value::Content> weapon_value(const Game& game, const Person& person, const Attack& attack,
                                           std::string_view key);
std::optional<std::int64_t> weapon_number(const Game& game, const Person& person, const Attack& attack,
                                          std::string_view key);
/// The same, or the text of its dice.
std::optional<std::string> weapon_text(const Game& game, const Person& person, const Attack& attack,
                                       std::string_view key);

}  // namespace rpgtool
