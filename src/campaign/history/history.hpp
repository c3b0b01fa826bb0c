#pragma once

#include <deque>

#include "campaign/history/ledger.hpp"

namespace rpgtool {

/// All that has happened in a campaign, in order: the ledger's events, and moves that are not in it yet.
class History {
public:
    struct Entry {
        Event event;
        bool is_undone = false;
    };

    explicit History(std::filesystem::path ledger) : ledger_(std::move(ledger)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return ledger_.path(); }
    /// How an event names a file: from the ledger's folder, so that the two can be moved together.
    [[nodiscard]] std::string name_of(const Storage& storage, const std::filesystem::path& file) const;
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const {
        return path().parent_path() / name;
    }

    /// Without the undos, which only mark what they take back.
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
    /// The changes to people that have not been undone, oldest first.
    [[nodiscard]] std::vector<const Change*> standing_changes() const;
    /// It goes up whenever changes to people that were in `entries` no longer stand.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Takes in what other programs have added.
    void catch_up(Files& files);
    /// Catches up, and keeps other programs out for as long as the result lives.
    [[nodiscard]] std::unique_ptr<AppendFile> lock(Files& files, std::size_t most_bytes = max_ledger_bytes);
    /// Returns once the events are on the disk, after any that were waiting.
    void add(AppendFile& locked, Files& files, std::vector<Event::What> events);
    /// Starts a new ledger with the sum of the changes, and gives the name under which the old one is kept.
    std::filesystem::path compact(Files& files);

    // The save has a move or its undo already, so the ledger can wait.

    void add_move(const DungeonChanged& move);
    void undo_move(const DungeonChanged& move);
    void write_what_waits(Files& files);
    /// For when a dungeon that has no save is left.
    void forget_unsaved_moves();

private:
    void read(const AppendFile& file, const Files& files, std::size_t most_bytes);
    std::filesystem::path replace(AppendFile& locked, Files& files, std::vector<Event::What> events);
    void start_afresh();
    void take(Event event);
    void mark_undone(const std::string& id);

    Ledger ledger_;
    std::deque<Entry> entries_;
    std::unordered_map<std::string, std::size_t> by_id_;
    std::string waiting_lines_;
    std::uint64_t revision_ = 0;
};

}  // namespace rpgtool
