#pragma once

#include "campaign/person.hpp"
#include "files/files.hpp"
#include "rpgtool/pool/pool.hpp"

namespace rpgtool {

inline constexpr int campaign_format = 1;
inline constexpr std::string_view default_campaign_file = "rpgtool.toml";
inline constexpr std::string_view default_ledger = "rpgtool.ledger";

/// A person under [characters], and the key that they stand under.
struct Character {
    std::string heading;
    Person person;
};

/// What a campaign file says; see docs/campaigns.md.
struct CampaignFile {
    std::filesystem::path path = default_campaign_file;
    bool exists = false;
    std::filesystem::path ledger = default_ledger;
    std::optional<RuleSet> rules = {};
    std::optional<Language> language = {};
    std::vector<std::filesystem::path> tables = {};
    std::vector<std::filesystem::path> people = {};
    std::vector<NamedRoll> rolls = {};
    std::vector<Character> characters = {};
};

CampaignFile read_campaign(Files& files, const std::filesystem::path& path);
/// The nearest rpgtool.toml, in the current folder or above it. With none, an empty campaign.
CampaignFile find_campaign(Files& files);

}  // namespace rpgtool
