#pragma once

#include <deque>
#include <unordered_map>

#include "campaign/change.hpp"
#include "campaign/history/fight.hpp"
#include "files/files.hpp"
#include "tree/tree_reader.hpp"

namespace rpgtool {

// What the history is made of. docs/files.md has the form of each in the ledger.

/// The changes of one command, which stand or fall together.
struct PeopleChanged {
    std::vector<Change> changes;
    std::string action = {};                 ///< Its name, if an action made them.
    std::vector<std::string> shown = {};     ///< What the players saw of its actions, a line each.
    std::vector<std::size_t> revealed = {};  ///< Hidden fighters who have now acted.
    std::shared_ptr<const FightStep> step = {};
    PartOfTurn of_the_turn = PartOfTurn::none;
    bool goes_with_a_move = false;  ///< Such as a treasure that is taken. Only the move's undo takes it back.
};

/// Changes that nobody typed, and that `undo` passes over: a rename that was noticed, or the sum of older
/// events.
struct Bookkeeping {
    std::vector<Change> changes;
};

/// A move or a reroll. What it was is in the save.
struct DungeonChanged {
    std::string
        save;  ///< From the ledger's folder. Empty if there is none, and then only its note is written.
    std::size_t move = 0;  ///< Its number there, from 1.

    // These are for the recap.

    std::string note = {};
    std::string title = {};  ///< Of the dungeon.
    int level = 0;
    int chamber = 0;  ///< 0 if the party is in none.

    bool operator==(const DungeonChanged& other) const { return save == other.save && move == other.move; }
};

struct Noted {
    std::string text;
};

struct ClockChanged {
    enum class Kind { make, fill, remove };

    Kind kind = Kind::make;
    std::string name;
    std::int64_t number = 0;  ///< Its size, or how many parts are filled.
    bool is_open = false;
};

inline std::span<const Named<ClockChanged::Kind>> rows_for(ClockChanged::Kind) {
    using enum ClockChanged::Kind;
    static constexpr auto rows =
        std::to_array<Named<ClockChanged::Kind>>({{make, "make"}, {fill, "fill"}, {remove, "remove"}});
    return rows;
}

struct Undo {
    std::string event;  ///< Its id. Format 1 names none, and means the last one of that format.
};

struct Event {
    using What = std::variant<PeopleChanged, Bookkeeping, DungeonChanged, Undo, Noted, ClockChanged>;

    std::string id;
    std::string time;  ///< In UTC, as in 2026-12-31T19:30:00Z. Format 1 has none.
    What what;

    [[nodiscard]] std::span<const Change> changes() const {
        if (const auto* const typed = std::get_if<PeopleChanged>(&what)) return typed->changes;
        if (const auto* const kept = std::get_if<Bookkeeping>(&what)) return kept->changes;
        return {};
    }
    /// Null unless it is a step of a fight.
    [[nodiscard]] const FightStep* step() const {
        const auto* const changed = std::get_if<PeopleChanged>(&what);
        return changed != nullptr ? changed->step.get() : nullptr;
    }
};

inline constexpr int ledger_format = 2;

/// One line of the ledger, with its line break.
std::string json_of(const Event& event);
/// Of any format. One of format 1 has no id.
Event event_from(const Tree& record, const TreeReader& in);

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
    [[nodiscard]] std::optional<Event> event_in(std::string_view line, const TreeReader& in,
                                                bool& is_cut_short);

    std::filesystem::path path_;
    std::size_t bytes_read_ = 0;
    int lines_read_ = 0;
    std::string last_line_;
    std::unordered_map<std::uint64_t, int> times_seen_;  ///< Of each line of format 1, by its hash.
};

/// Warns of ledgers in these folders that no campaign reads, other than the one in use.
void warn_of_unused_ledgers(const Files& files, const std::filesystem::path& in_use,
                            const std::vector<std::filesystem::path>& folders);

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
    /// The number of the entry that started the fight, if one is open.
    [[nodiscard]] std::optional<std::size_t> start_of_open_fight() const;
    /// It goes up whenever changes to people or steps of a fight that were in `entries` no longer stand.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Takes in what other programs have added.
    void catch_up(Files& files);
    /// Catches up, and keeps other programs out for as long as the result lives.
    [[nodiscard]] std::unique_ptr<AppendFile> lock(Files& files, std::size_t most_bytes = max_ledger_bytes);
    /// Returns once the events are on the disk, after any that were waiting.
    void add(AppendFile& locked, Files& files, std::vector<Event::What> events);
    /// The same for an event that needs no look at the others.
    void add(Files& files, Event::What event) { add(*lock(files), files, {std::move(event)}); }
    /// Starts a new ledger with the sum of the changes, the notes, the clocks and the fights, and gives the
    /// name under which the old one is kept.
    std::filesystem::path compact(Files& files);

    // The save has a move or its undo already, so the ledger can wait.

    void add_move(const DungeonChanged& move);
    void undo_move(const DungeonChanged& move);
    void write_what_waits(Files& files);
    /// For when a dungeon that has no save is left.
    void forget_unsaved_moves();

private:
    void read(const AppendFile& file, const Files& files, std::size_t most_bytes);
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
