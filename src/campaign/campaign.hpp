#pragma once

#include "campaign/people.hpp"
#include "table/library.hpp"

namespace rpgtool {

/// A campaign file, or the lack of one, with all that it leads to. Each part is read when it is first asked
/// for.
class Campaign {
public:
    /// `more_people` are files and folders besides those that it lists.
    Campaign(Storage& storage, Warn warn, CampaignFile file,
             std::vector<std::filesystem::path> more_people = {});
    Campaign(const Campaign&) = delete;
    Campaign& operator=(const Campaign&) = delete;

    /// The same campaign with these people too, all read from the storage that the line may use.
    [[nodiscard]] std::shared_ptr<Campaign> with(const std::vector<std::filesystem::path>& more_people,
                                                 Storage& storage) const;

    [[nodiscard]] const CampaignFile& file() const { return file_; }
    /// Its own files, which it may read for a line that may name none.
    [[nodiscard]] Files files() const { return Files(storage_, warn_); }
    /// No output may replace them.
    void protect_in(Files& files) const;
    /// Takes in what editors and other programs have changed. A prompt does this for each line.
    void look_again();

    History& history() { return history_; }
    People& people();
    /// Before the ledger is read or warned of, for the commands that mend it.
    People& people_as_filed();

    /// Lets `note` add moves to the history, and writes them if there is a campaign file or a ledger already.
    /// A move
    /// stands by its save alone, so if the ledger fails, this only warns.
    void note_moves(const std::function<void(History&)>& note);

    /// The campaign's roll of this name, else the built-in one, else null.
    [[nodiscard]] const NamedRoll* find_roll(std::string_view key) const;
    /// The campaign's rolls, and the built-in ones that those do not hide.
    [[nodiscard]] std::vector<const NamedRoll*> rolls() const;

    /// Reads them afresh. Each can use the others' tables.
    std::vector<TableFile*> load_tables(TableLibrary& library, ReadOptions options = {}) const;

private:
    using Versions = std::map<std::filesystem::path, std::optional<std::uint64_t>>;

    void adopt(CampaignFile file);

    void warn_of_doubts(const People& people);

    Storage& storage_;
    Warn warn_;
    std::vector<std::filesystem::path> more_people_;
    CampaignFile file_;
    std::optional<std::uint64_t> version_;
    std::map<std::string, std::size_t, std::less<>> rolls_by_key_;
    History history_;
    std::unique_ptr<People> people_;
    Versions versions_of_people_;  ///< Of the files that they were read from.
    bool is_up_to_date_ = false;
    bool has_looked_for_ledgers_ = false;
};

}  // namespace rpgtool
