#pragma once

#include "campaign/campaign.hpp"
#include "notation/outer_names.hpp"

namespace rpgtool {

/// Rolls that were named at a prompt, by their keys.
using OwnRolls = std::map<std::string, NamedRoll, std::less<>>;

/// What names mean in a campaign: the values of whoever rolls, and then the prompt's rolls, the campaign's
/// and the shipped ones.
class CampaignNames final : public OuterNames {
public:
    /// `person` may be null.
    CampaignNames(Campaign& campaign, const OwnRolls& own_rolls, const Person* person)
        : campaign_(campaign), own_rolls_(own_rolls), person_(person) {}

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override;
    [[nodiscard]] const NamedRoll* find_roll(std::string_view name) const override;
    [[nodiscard]] std::vector<std::string> names() const override;
    [[nodiscard]] std::optional<syntax::Owner> owner() const override;
    [[nodiscard]] std::unique_ptr<OuterNames> of(std::string_view person) const override;

private:
    Campaign& campaign_;
    const OwnRolls& own_rolls_;
    const Person* person_;
};

}  // namespace rpgtool
