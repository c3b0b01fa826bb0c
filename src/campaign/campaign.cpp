#include "campaign/campaign.hpp"

#include "campaign/shipped_rolls.hpp"
#include "table/read/cells.hpp"

namespace rpgtool {

namespace fs = std::filesystem;

Campaign::Campaign(Storage& storage, Warn warn, CampaignFile file)
    : storage_(storage), warn_(std::move(warn)), file_(std::move(file)) {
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
    std::vector<std::string_view> extensions{".txt"};
    for (const TableReader& reader : rows_for(TableFormat{}))
        extensions.insert(extensions.end(), reader.extensions.begin(), reader.extensions.end());
    Files own = files();
    std::vector<TableFile*> loaded;
    for (const fs::path& listed : file_.tables) {
        for (const fs::path& path : own.files_in(listed, extensions)) {
            // Other programs keep databases under Foundry's extension.
            if (path != listed && has_extension(path, spelled(".db")) && own.peek(path, 1) != "{") continue;
            try {
                TableFile& file = library.load(own, path, options);
                if (library.offer(file)) loaded.push_back(&file);
            } catch (const OtherFormat& error) {
                if (path == listed) throw;
                warn_(error.what());
            } catch (const NoTables&) {
                if (path == listed) throw;  // A folder may hold other notes too.
            }
        }
    }
    return loaded;
}

}  // namespace rpgtool
