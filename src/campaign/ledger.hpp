#pragma once

#include "campaign/change.hpp"
#include "files/files.hpp"

namespace rpgtool {

inline constexpr int ledger_format = 1;

/// The changes of a campaign, as far as its file has been read. Each command adds one line to that; see
/// docs/campaigns.md.
class Ledger {
public:
    explicit Ledger(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Without those that were undone.
    [[nodiscard]] const std::vector<LedgerEntry>& entries() const { return entries_; }

    /// Reads what is new, and gives how many of the entries that there were still stand.
    std::size_t catch_up(const AppendFile& journal, const Warn& warn);

    // These follow a catch_up with the same journal, and show in the entries after the next.

    void append(AppendFile& journal, const LedgerEntry& entry) const;
    void append_undo(AppendFile& journal) const;

private:
    void append_line(AppendFile& journal, const std::string& line) const;
    /// False if it is the last, and was cut short.
    bool read_line(std::string_view line, bool is_last);

    std::filesystem::path path_;
    std::vector<LedgerEntry> entries_;
    std::size_t bytes_read_ = 0;
    int lines_read_ = 0;
    std::string last_line_;  ///< By which to tell that this is still the same file.
    std::size_t standing_ = 0;
    std::optional<std::size_t> warned_of_;  ///< Where a line was cut short.
};

}  // namespace rpgtool
