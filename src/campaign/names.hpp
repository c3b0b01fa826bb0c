#pragma once

#include "campaign/campaign.hpp"
#include "notation/parse.hpp"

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

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override;
    [[nodiscard]] const NamedRoll* find_roll(std::string_view name) const override;
    [[nodiscard]] std::vector<std::string> names() const override;
    [[nodiscard]] std::optional<syntax::Owner> owner() const override;
    [[nodiscard]] std::unique_ptr<OuterNames> of(std::string_view person) const override;

private:
    [[nodiscard]] const Value* own_value(std::string_view name) const;

    const Campaign& campaign_;
    Everyone everyone_;
    const OwnRolls& own_rolls_;
    const Person* person_;
    const Person* other_ = nullptr;
};

}  // namespace rpgtool
