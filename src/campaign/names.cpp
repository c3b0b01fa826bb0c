#include "campaign/names.hpp"

#include <limits>

#include "messages/error.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

const Value* CampaignNames::own_value(std::string_view name) const {
    const Value* const value = person_ != nullptr ? person_->find(key_for(name)) : nullptr;
    if (value != nullptr && other_ != nullptr && other_->find(key_for(name)) != nullptr) {
        fail_with(ErrorCode::ambiguous_name, "whose {0}: {1}'s or {2}'s? Add --as {3} or --as {4}",
                  value->key(), person_->name, other_->name, key_for(person_->name), key_for(other_->name));
    }
    return value;
}

std::optional<OuterNames::Meaning> CampaignNames::find(std::string_view name) const {
    if (const Value* const value = own_value(name)) {
        if (const Score* const score = value->score()) return score->now;
        if (const std::optional<std::string> words = value->words()) {
            throw UnknownName(message("{}'s {} is words ('{}'), and a roll needs a whole number; write one{}",
                                      person_->name, value->key(), shortened(*words, 30),
                                      person_->is_kept() ? message(" in {}", person_->place) : Message()));
        }
    }
    if (const NamedRoll* const roll = find_roll(name)) return roll;
    return std::nullopt;
}

const NamedRoll* CampaignNames::find_roll(std::string_view name) const {
    const std::string key = key_for(name);
    const Value* const value = own_value(name);
    if (value != nullptr && value->roll() != nullptr) return value->roll();
    if (const auto own = own_rolls_.find(key); own != own_rolls_.end()) return &own->second;
    return campaign_.find_roll(key);
}

std::vector<std::string> CampaignNames::names() const {
    std::vector<std::string> all = person_ != nullptr ? person_->keys() : std::vector<std::string>{};
    for (const auto& [key, roll] : own_rolls_) all.push_back(roll.name);
    for (const NamedRoll* roll : campaign_.rolls()) all.push_back(roll->name);
    return all;
}

std::optional<syntax::Owner> CampaignNames::owner() const {
    if (person_ == nullptr) return std::nullopt;
    syntax::Owner owner{person_->name, std::nullopt};
    if (const std::optional<Score> hunger = person_->score("hunger"))
        owner.hunger =
            static_cast<int>(std::clamp<std::int64_t>(hunger->now, 0, std::numeric_limits<int>::max()));
    return owner;
}

std::unique_ptr<OuterNames> CampaignNames::of(std::string_view person) const {
    const Roster& people = everyone_();
    if (people.is_empty()) return nullptr;
    return std::make_unique<CampaignNames>(campaign_, everyone_, own_rolls_, &people.one(person));
}

}  // namespace rpgtool
