#pragma once

#include <limits>

#include "campaign/campaign.hpp"
#include "messages/error.hpp"
#include "notation/parse.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

/// Rolls that were named at a prompt, by their keys.
using OwnRolls = std::map<std::string, NamedRoll, std::less<>>;

/// What names mean in a campaign: the values of whoever rolls, and then the prompt's rolls, the campaign's
/// and the shipped ones.
class CampaignNames final : public OuterNames {
public:
    /// Gives the people as whoever asks may know them. It is called only if the line names someone.
    using Everyone = std::function<const Roster&()>;

    /// `person` may be null.
    CampaignNames(const Campaign& campaign, Everyone everyone, const OwnRolls& own_rolls,
                  const Person* person)
        : campaign_(campaign), everyone_(std::move(everyone)), own_rolls_(own_rolls), person_(person) {}

    /// From now on, a value that this other person has too is an error, which asks whose is meant.
    void may_be_mistaken_for(const Person& other) { other_ = &other; }

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override {
        if (const Value* const value = own_value(name)) {
            if (const Score* const score = value->score()) return score->now;
            if (const std::optional<std::string> words = value->words()) {
                throw UnknownName(
                    message("{}'s {} is words ('{}'), and a roll needs a whole number; write one{}",
                            person_->name, value->key(), shortened(*words, 30),
                            person_->is_kept() ? message(" in {}", person_->place) : Message()));
            }
        }
        if (const NamedRoll* const roll = find_roll(name)) return roll;
        return std::nullopt;
    }

    [[nodiscard]] const NamedRoll* find_roll(std::string_view name) const override {
        const std::string key = key_for(name);
        const Value* const value = own_value(name);
        if (value != nullptr && value->roll() != nullptr) return value->roll();
        if (const auto own = own_rolls_.find(key); own != own_rolls_.end()) return &own->second;
        return campaign_.find_roll(key);
    }

    [[nodiscard]] std::vector<std::string> names() const override {
        std::vector<std::string> all = person_ != nullptr ? person_->keys() : std::vector<std::string>{};
        for (const auto& [key, roll] : own_rolls_) all.push_back(roll.name);
        for (const NamedRoll* roll : campaign_.rolls()) all.push_back(roll->name);
        return all;
    }

    [[nodiscard]] std::optional<syntax::Owner> owner() const override {
        if (person_ == nullptr) return std::nullopt;
        syntax::Owner owner{person_->name, std::nullopt};
        if (const std::optional<Score> hunger = person_->score("hunger"))
            owner.hunger =
                static_cast<int>(std::clamp<std::int64_t>(hunger->now, 0, std::numeric_limits<int>::max()));
        return owner;
    }

    [[nodiscard]] std::unique_ptr<OuterNames> of(std::string_view person) const override {
        const Roster& people = everyone_();
        if (people.is_empty()) return nullptr;
        return std::make_unique<CampaignNames>(campaign_, everyone_, own_rolls_, &people.one(person));
    }

private:
    [[nodiscard]] const Value* own_value(std::string_view name) const {
        const Value* const value = person_ != nullptr ? person_->find(key_for(name)) : nullptr;
        if (value != nullptr && other_ != nullptr && other_->find(key_for(name)) != nullptr) {
            fail_with(ErrorCode::ambiguous_name, "whose {0}: {1}'s or {2}'s? Add --as {3} or --as {4}",
                      value->key(), person_->name, other_->name, key_for(person_->name),
                      key_for(other_->name));
        }
        return value;
    }

    const Campaign& campaign_;
    Everyone everyone_;
    const OwnRolls& own_rolls_;
    const Person* person_;
    const Person* other_ = nullptr;
};

}  // namespace rpgtool
