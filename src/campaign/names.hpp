#pragma once

#include <functional>
#include <map>
#include <string>

#include "campaign/clocks.hpp"
#include "campaign/roster.hpp"
#include "game/game.hpp"
#include "notation/parse.hpp"

namespace rpgtool {

/// Rolls that were named at a prompt, by their keys.
using OwnRolls = std::map<std::string, NamedRoll, std::less<>>;

/// What a line can read besides one person's values. The functions are called only if the line has need of
/// them.
struct NameSources {
    const Game& game;
    const OwnRolls* own_rolls = nullptr;
    /// As whoever asks may know them.
    std::function<const Roster&()> people = {};
    std::function<std::vector<Clock>()> clocks = {};
    /// For a line that is parsed once and rolled as the people change: where this value of theirs will be
    /// given.
    std::function<std::optional<OuterNames::Slot>(const Person&, const std::string& key)> slot_for = {};
};

/// What `self`, `target` and `weapon` are within an action. Any may be null.
struct Scene {
    const Person* self = nullptr;
    const Person* target = nullptr;
    const Attack* weapon = nullptr;
};

/// What names mean in a campaign: the values of whoever rolls, the game's for those that they lack, and then
/// the prompt's rolls, the campaign's and the built-in ones.
class CampaignNames final : public OuterNames {
public:
    /// `person` may be null.
    CampaignNames(NameSources sources, const Person* person, std::optional<Scene> scene = {})
        : sources_(std::move(sources)), person_(person), scene_(scene) {}

    /// From now on, a value that this other person has too is an error, which asks whose is meant.
    void may_be_mistaken_for(const Person& other) { other_ = &other; }

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override;
    [[nodiscard]] std::optional<Meaning> start_of(std::string_view name) const override;
    [[nodiscard]] const NamedRoll* find_roll(std::string_view name) const override;
    [[nodiscard]] std::optional<std::string> key_with_ending(std::string_view name,
                                                             std::string_view ending) const override;
    [[nodiscard]] std::vector<std::string> names() const override;
    [[nodiscard]] std::optional<syntax::Owner> owner() const override;
    [[nodiscard]] std::unique_ptr<OuterNames> of(std::string_view person) const override;

    /// `owner` is for errors, such as "Ana's sword".
    [[nodiscard]] Meaning meaning_of(const Value& value, const std::string& owner) const;
    /// A text that may be a line or words.
    [[nodiscard]] Meaning meaning_of(const NamedRoll& text) const;

private:
    [[nodiscard]] std::optional<Meaning> as_it_stands(std::string_view name) const;
    [[nodiscard]] const Value* own_value(std::string_view name) const;

    NameSources sources_;
    const Person* person_;
    std::optional<Scene> scene_;
    const Person* other_ = nullptr;
};

/// The values that every attack has, unless it or the game says otherwise.
const std::vector<Value>& usual_weapon_values();

/// Under this key, or under the game's translation of it. Null if it has none of its own.
const Value* value_of_attack(const Game& game, const Attack& attack, std::string_view key);

[[noreturn]] void refuse_missing_value(const Person& person, const ValueRule& rule);

/// What a name or a line with no dice comes to: a Score or words.
Value::Content value_of(const OuterNames::Meaning& meaning, const OuterNames& names);

}  // namespace rpgtool
