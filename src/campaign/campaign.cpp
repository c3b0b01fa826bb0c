#include "campaign/campaign.hpp"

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

fs::path ledger_beside(const Storage& storage, const fs::path& people) {
    fs::path inside = people / default_ledger;
    if (storage.kind_of(inside) == FileKind::regular) return inside;
    return (people.has_filename() ? people : people.parent_path()).parent_path() / default_ledger;
}

/// With no campaign file, it is one that is here, beside the people's files or just above them. A new one
/// goes here, unless those files are in a folder above.
fs::path ledger_for(const Storage& storage, const CampaignFile& file, const std::vector<fs::path>& people) {
    if (file.exists || people.empty() || storage.kind_of(file.ledger) != FileKind::missing)
        return file.ledger;
    for (const fs::path& listed : people) {
        fs::path beside = ledger_beside(storage, listed);
        if (storage.kind_of(beside) == FileKind::regular) return beside;
        fs::path above = (beside.parent_path() / ".." / default_ledger).lexically_normal();
        if (storage.kind_of(above) == FileKind::regular && storage.belongs_to_the_user(above)) return above;
    }
    const fs::path beside = ledger_beside(storage, people.front());
    return storage.is_within(".", storage.resolved(beside).parent_path()) ? beside : file.ledger;
}

}  // namespace

Campaign::Campaign(Storage& storage, Warn warn, CampaignFile file, std::vector<fs::path> more_people)
    : storage_(storage),
      warn_(each_once(std::move(warn))),
      more_people_(std::move(more_people)),
      version_(file.exists ? storage.version_of(file.path) : std::nullopt),
      history_(ledger_for(storage, file, more_people_)) {
    adopt(std::move(file));
}

std::shared_ptr<Campaign> Campaign::with(const std::vector<fs::path>& more_people, Storage& storage) const {
    CampaignFile file = file_;
    file.people.resize(file.people.size() - more_people_.size());
    std::vector<fs::path> all = more_people_;
    all.insert(all.end(), more_people.begin(), more_people.end());
    auto wider = std::make_shared<Campaign>(storage, warn_, std::move(file), std::move(all));
    if (!people_) return wider;
    People& people = wider->people_as_filed();
    for (const Person& visitor : people_->roster().visitors()) people.meet(visitor);
    return wider;
}

void Campaign::adopt(CampaignFile file) {
    file_ = std::move(file);
    file_.people.insert(file_.people.end(), more_people_.begin(), more_people_.end());
    rolls_by_key_.clear();
    for (std::size_t i = 0; i < file_.rolls.size(); ++i) rolls_by_key_[key_for(file_.rolls[i].name)] = i;
}

void Campaign::protect_in(Files& files) const {
    files.protect(history_.path());
    for (const fs::path& path : file_.tables) files.protect_existing(path);
    for (const fs::path& path : file_.people) files.protect_existing(path);
}

void Campaign::look_again() {
    is_up_to_date_ = false;
    // An editor may take the file away for a moment while it saves.
    if (!file_.exists || storage_.kind_of(file_.path) == FileKind::missing) return;
    const std::optional<std::uint64_t> version = storage_.version_of(file_.path);
    if (version && version == version_) return;
    Files own = files();
    adopt(read_campaign(own, file_.path));
    version_ = version;
    versions_of_people_ = {{file_.path, std::nullopt}};  // Its [characters] may have changed.
}

People& Campaign::people_as_filed() {
    is_up_to_date_ = false;
    Versions versions;
    for (const fs::path& listed : file_.people) {
        for (const fs::path& file : files_of_people(files(), listed))
            versions[file] = storage_.version_of(file);
    }
    const bool are_sure =
        std::ranges::all_of(versions, [](const auto& file) { return file.second.has_value(); });
    if (people_ && are_sure && versions == versions_of_people_) return *people_;

    const std::unique_ptr<People> earlier =
        std::exchange(people_, std::make_unique<People>(files(), file_, history_));
    if (earlier) {
        for (const Person& visitor : earlier->roster().visitors()) people_->meet(visitor);
    }
    versions_of_people_ = std::move(versions);
    return *people_;
}

People& Campaign::people() {
    if (is_up_to_date_) return *people_;
    People& people = people_as_filed();
    Files own = files();
    history_.catch_up(own);
    people.catch_up();
    warn_of_doubts(people);
    is_up_to_date_ = true;
    return people;
}

void Campaign::warn_of_doubts(const People& people) {
    if (!std::exchange(has_looked_for_ledgers_, true)) {
        std::set<fs::path> folders{"", history_.path().parent_path()};
        for (const fs::path& listed : more_people_)
            folders.insert(ledger_beside(storage_, listed).parent_path());
        warn_of_unused_ledgers(files(), history_.path(), {folders.begin(), folders.end()});
    }

    std::map<std::string, std::vector<std::string>> owners_by_key;
    for (const auto& [id, stray] : people.strays()) {
        const Target& lost = stray.target;
        if (!lost.key.empty()) {
            owners_by_key[lost.key].push_back(lost.name);
        } else if (stray.may_be_here) {
            warn_(
                message("{0} is no longer in the files, and has changes in the ledger; if this is a new name "
                        "or file for them, run 'set --rename {1} NEW', and if not, 'set --forget {1}'",
                        lost.name, key_for(lost.name)));
        }
    }
    for (const auto& [key, owners] : owners_by_key) {
        warn_(
            message("{0}'s {1} is no longer in the files, and has changes in the ledger; if it has a new "
                    "name, run 'set --rename {1} NEW', and if not, 'set --forget {1}'",
                    shortened(joined(owners)), key));
    }
}

void Campaign::note_moves(const std::function<void(History&)>& note) {
    Files own = files();
    const auto or_warn = [&](void (History::*work)(Files&)) {
        try {
            (history_.*work)(own);
        } catch (const std::runtime_error&) {
            warn_(message("the last moves are in the save, but not in the ledger: {}", current_error()));
        }
    };
    or_warn(&History::catch_up);
    note(history_);
    if (file_.exists || own.exists(history_.path())) or_warn(&History::write_what_waits);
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
