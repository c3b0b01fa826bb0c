#pragma once

#include "campaign/people.hpp"
#include "table/library.hpp"

namespace rpgtool {

/// A campaign file, or the lack of one, with all that it leads to. That is read only if it is asked for.
class Campaign {
public:
    Campaign(Storage& storage, Warn warn, CampaignFile file);

    [[nodiscard]] const CampaignFile& file() const { return file_; }
    /// Its own files, which it may read for a line that may name none.
    [[nodiscard]] Files files() const { return Files(storage_, warn_); }
    /// No output may replace them.
    void protect_in(Files& files) const;

    People& people();
    /// The next look at the people is to show what other programs have changed.
    void look_again() { is_up_to_date_ = false; }

    /// Its own, or else a shipped one, or null.
    [[nodiscard]] const NamedRoll* find_roll(std::string_view key) const;
    /// Its own, and the shipped ones that those do not hide.
    [[nodiscard]] std::vector<const NamedRoll*> rolls() const;

    /// Reads them afresh. Each can use the others' tables.
    std::vector<TableFile*> load_tables(TableLibrary& library, ReadOptions options = {}) const;

private:
    Storage& storage_;
    Warn warn_;
    CampaignFile file_;
    std::map<std::string, std::size_t, std::less<>> rolls_by_key_;
    std::optional<People> people_;
    bool is_up_to_date_ = false;
};

}  // namespace rpgtool
