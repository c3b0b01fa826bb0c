#include "campaign/campaign.hpp"

#include <set>

#include "campaign/shipped_rolls.hpp"

namespace rpgtool {

namespace fs = std::filesystem;

namespace {

/// At a prompt, the same files are read for line after line.
Warn each_once(Warn warn) {
    return
        [warn = std::move(warn), told = std::make_shared<std::set<std::string>>()](const Message& warning) {
            if (told->insert(warning(Language::english)).second) warn(warning);
        };
}

}  // namespace

Campaign::Campaign(Storage& storage, Warn warn, CampaignFile file)
    : storage_(storage), warn_(each_once(std::move(warn))), file_(std::move(file)) {
    for (std::size_t i = 0; i < file_.rolls.size(); ++i) rolls_by_key_[key_for(file_.rolls[i].name)] = i;
}

void Campaign::protect_in(Files& files) const {
    files.protect(file_.ledger());
    for (const fs::path& path : file_.tables) files.protect_existing(path);
    for (const fs::path& path : file_.people) files.protect_existing(path);
}

People& Campaign::people() {
    if (!people_) people_.emplace(files(), file_);
    if (!is_up_to_date_) people_->catch_up();
    is_up_to_date_ = true;
    return *people_;
}

const NamedRoll* Campaign::find_roll(std::string_view key) const {
    if (const auto own = rolls_by_key_.find(key); own != rolls_by_key_.end())
        return &file_.rolls[own->second];
    const auto shipped = std::ranges::find(shipped_rolls(), key, &NamedRoll::name);
    return shipped == shipped_rolls().end() ? nullptr : &*shipped;
}

std::vector<const NamedRoll*> Campaign::rolls() const {
    std::vector<const NamedRoll*> all;
    for (const NamedRoll& roll : file_.rolls) all.push_back(&roll);
    for (const NamedRoll& roll : shipped_rolls()) {
        if (!rolls_by_key_.contains(roll.name)) all.push_back(&roll);
    }
    return all;
}

std::vector<TableFile*> Campaign::load_tables(TableLibrary& library, ReadOptions options) const {
    Files own = files();
    std::vector<TableFile*> loaded;
    for (const fs::path& listed : file_.tables)
        std::ranges::copy(library.offer_all(own, listed, options), std::back_inserter(loaded));
    return loaded;
}

}  // namespace rpgtool
