#pragma once

#include <unordered_map>

#include "campaign/history/event.hpp"
#include "files/files.hpp"

namespace rpgtool {

inline constexpr std::size_t max_ledger_bytes = 128 << 20;

/// The file that holds the history, an event a line. It remembers how far it has read.
class Ledger {
public:
    explicit Ledger(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Whether the file still has the last line that was read, where it was. If not, it must be read afresh.
    [[nodiscard]] bool goes_on_in(const AppendFile& file) const;
    [[nodiscard]] bool has_read_anything() const { return bytes_read_ > 0; }

    /// Gives `take` the events that are new since the last call.
    void read(const AppendFile& file, const Files& files, const std::function<void(Event)>& take);
    /// Must follow a `read` of the same open file. If the command then fails, the lines are taken off again.
    void append(AppendFile& file, Files& files, const std::string& lines) const;

private:
    [[nodiscard]] std::optional<Event> event_in(std::string_view line, bool& is_cut_short);

    std::filesystem::path path_;
    std::size_t bytes_read_ = 0;
    int lines_read_ = 0;
    std::string last_line_;
    std::unordered_map<std::uint64_t, int> times_seen_;  ///< Of each line of format 1, by its hash.
};

/// Warns of ledgers in these folders that no campaign reads, other than the one in use.
void warn_of_unused_ledgers(const Files& files, const std::filesystem::path& in_use,
                            const std::vector<std::filesystem::path>& folders);

}  // namespace rpgtool
