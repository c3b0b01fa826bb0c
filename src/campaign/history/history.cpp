#include "campaign/history/history.hpp"

#include <chrono>

#include "rpgtool/rng/sources.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

std::string time_now() {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const auto day = std::chrono::floor<std::chrono::days>(now);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(now - day);
    return formatted("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     time.hours().count(), time.minutes().count(), time.seconds().count());
}

/// Its id is random, so that ledgers which grew apart can be merged.
Event new_event(Event::What what) {
    return {fresh_seed(), time_now(), std::move(what)};
}

std::string lines_for(std::vector<Event::What> events) {
    std::string lines;
    for (Event::What& what : events) lines += json_of(new_event(std::move(what)));
    return lines;
}

bool leaves_the_start(const Change& change) {
    return change.act == Act::shift || change.act == Act::set;
}

/// The fewest changes that we can see to have the same effect as all that were added, for `set --compact`. It
/// works on the changes alone, so that it is right whichever files of people are read.
class Sum {
public:
    void add(const Change& change) {
        if (change.redirects()) by_name_.clear();
        std::vector<std::size_t>& own = by_name_[key_for(change.target.name)];
        if (change.act == Act::reset && change.target.key.empty()) drop_before_reset(change, own);
        if (change.has_number() && merge(change, own)) return;
        own.push_back(changes_.size());
        changes_.emplace_back(change);
    }

    [[nodiscard]] std::vector<Event::What> events() const {
        std::vector<Event::What> all;
        for (const std::optional<Change>& change : changes_) {
            if (change) all.emplace_back(Bookkeeping{{*change}});
        }
        return all;
    }

private:
    void drop_before_reset(const Change& reset, std::vector<std::size_t>& own) {
        for (; !own.empty(); own.pop_back()) {
            std::optional<Change>& last = changes_[own.back()];
            if (!last || last->target.file != reset.target.file ||
                !(leaves_the_start(*last) || last->act == Act::reset))
                return;
            last.reset();
        }
    }

    /// Adds a shift to the one before it, and drops what a `set` overwrites. Says whether nothing is left to
    /// add.
    bool merge(const Change& change, std::vector<std::size_t>& own) {
        std::vector<std::size_t> earlier;  // Of the same value, the latest first.
        for (std::size_t i = own.size(); i-- > 0;) {
            const std::optional<Change>& other = changes_[own[i]];
            if (!other || !other->has_number() || other->target.file != change.target.file) break;
            if (other->target.key == change.target.key) earlier.push_back(own[i]);
        }
        for (const std::size_t index : earlier) {
            std::optional<Change>& last = changes_[index];
            std::int64_t sum = 0;
            const bool are_shifts = last && last->act == change.act &&
                                    (change.act == Act::shift || change.act == Act::shift_start);
            if (are_shifts && !__builtin_add_overflow(last->number, change.number, &sum)) {
                last = Change{.act = change.act,
                              .target = change.target,
                              .number = sum,
                              .min = sum < 0 ? change.min : std::nullopt};
                return true;
            }
            // The first may be the one that made the value.
            if (change.act != Act::set || !last || !leaves_the_start(*last) || index == earlier.back()) break;
            last.reset();
            std::erase(own, index);
        }
        return false;
    }

    std::vector<std::optional<Change>> changes_;
    std::map<std::string, std::vector<std::size_t>> by_name_;  ///< Since the last rename.
};

}  // namespace

std::string History::name_of(const Storage& storage, const fs::path& file) const {
    return storage.resolved(file)
        .lexically_relative(storage.resolved(path().parent_path() / "."))
        .generic_string();
}

std::vector<const Change*> History::standing_changes() const {
    std::vector<const Change*> changes;
    for (const Entry& entry : entries_) {
        if (entry.is_undone) continue;
        for (const Change& change : entry.event.changes()) changes.push_back(&change);
    }
    return changes;
}

std::optional<std::size_t> History::start_of_open_fight() const {
    for (std::size_t number = entries_.size(); number-- > 0;) {
        const FightStep* const step = entries_[number].is_undone ? nullptr : entries_[number].event.step();
        if (step != nullptr && step->kind == FightStep::Kind::end) break;
        if (step != nullptr && step->kind == FightStep::Kind::start) return number;
    }
    return std::nullopt;
}

void History::catch_up(Files& files) {
    if (files.exists(path()))
        return read(*files.storage().open_append_file(path(), AppendFile::Use::read), files,
                    max_ledger_bytes);
    if (ledger_.has_read_anything()) start_afresh();
}

std::unique_ptr<AppendFile> History::lock(Files& files, std::size_t most_bytes) {
    std::unique_ptr<AppendFile> file = files.storage().open_append_file(path(), AppendFile::Use::write);
    read(*file, files, most_bytes);
    return file;
}

void History::read(const AppendFile& file, const Files& files, std::size_t most_bytes) {
    if (file.size() > most_bytes)
        fail_with(ErrorCode::over_limit,
                  "{} is over the limit of {} MiB; 'set --compact' sums up one of up to twice that", path(),
                  max_ledger_bytes >> 20);
    if (!ledger_.goes_on_in(file)) start_afresh();
    constexpr std::size_t usual_line = 200;
    if (by_id_.empty()) by_id_.reserve(file.size() / usual_line);
    ledger_.read(file, files, [&](Event event) { take(std::move(event)); });
}

void History::start_afresh() {
    ledger_ = Ledger(path());
    entries_.clear();
    by_id_.clear();
    ++revision_;
}

void History::take(Event event) {
    if (const auto* const undo = std::get_if<Undo>(&event.what)) return mark_undone(undo->event);
    // An event counts once, though a merge has doubled its line, or we knew it before it was written.
    if (by_id_.try_emplace(event.id, entries_.size()).second) entries_.push_back({std::move(event)});
}

void History::mark_undone(const std::string& id) {
    Entry* undone = nullptr;
    if (id.empty()) {
        const auto last = std::find_if(entries_.rbegin(), entries_.rend(), [](const Entry& entry) {
            return entry.event.time.empty() && !entry.is_undone;
        });
        if (last != entries_.rend()) undone = &*last;
    } else if (const auto found = by_id_.find(id); found != by_id_.end()) {
        undone = &entries_[found->second];
    }
    if (undone == nullptr) return;
    undone->is_undone = true;
    if (!undone->event.changes().empty() || std::holds_alternative<PeopleChanged>(undone->event.what))
        ++revision_;
}

void History::add(AppendFile& locked, Files& files, std::vector<Event::What> events) {
    ledger_.append(locked, files, waiting_lines_ + lines_for(std::move(events)));
    waiting_lines_.clear();
    read(locked, files, max_ledger_bytes);
}

void History::add_move(const DungeonChanged& move) {
    Event event = new_event(move);
    if (!move.save.empty()) waiting_lines_ += json_of(event);
    if (move.save.empty() && !move.note.empty())
        waiting_lines_ += json_of({event.id, event.time, Noted{move.note}});
    take(std::move(event));
}

void History::undo_move(const DungeonChanged& move) {
    const auto found = std::find_if(entries_.rbegin(), entries_.rend(), [&](const Entry& entry) {
        const auto* const moved = std::get_if<DungeonChanged>(&entry.event.what);
        return !entry.is_undone && moved != nullptr && *moved == move;
    });
    if (found == entries_.rend()) return;
    found->is_undone = true;
    const bool was_written = !move.save.empty() || !std::get<DungeonChanged>(found->event.what).note.empty();
    if (was_written) waiting_lines_ += json_of(new_event(Undo{found->event.id}));
}

void History::write_what_waits(Files& files) {
    if (!waiting_lines_.empty()) add(*lock(files), files, {});
}

void History::forget_unsaved_moves() {
    for (Entry& entry : entries_) {
        const auto* const moved = std::get_if<DungeonChanged>(&entry.event.what);
        if (moved == nullptr || !moved->save.empty()) continue;
        entry.is_undone = entry.is_undone || moved->note.empty();
        entry.event.what = Noted{std::string(moved->note)};
    }
}

std::filesystem::path History::compact(Files& files) {
    const std::unique_ptr<AppendFile> locked = lock(files, 2 * max_ledger_bytes);
    if (locked->size() == 0) fail("there is nothing to sum up, as {} has no change", path());
    Sum sum;
    // A fight that is open goes over whole.
    const std::size_t summed = start_of_open_fight().value_or(entries_.size());
    for (std::size_t number = 0; number < summed; ++number) {
        for (const Change& change : entries_[number].event.changes()) {
            if (!entries_[number].is_undone && !change.is_of_a_fight()) sum.add(change);
        }
    }
    const std::unique_ptr<AtomicFile> file = files.storage().start_file(path());
    file->write(lines_for(sum.events()));
    for (std::size_t number = 0; number < entries_.size(); ++number) {
        const auto& [event, is_undone] = entries_[number];
        const auto* const moved = std::get_if<DungeonChanged>(&event.what);
        if (is_undone) continue;
        if (moved != nullptr && !moved->note.empty())
            file->write(json_of({event.id, event.time, Noted{moved->note}}));
        if (event.step() != nullptr && event.step()->summary)
            file->write(json_of(
                {event.id, event.time, PeopleChanged{.step = std::get<PeopleChanged>(event.what).step}}));
        if (std::holds_alternative<Noted>(event.what) || std::holds_alternative<ClockChanged>(event.what) ||
            (number >= summed && moved == nullptr))
            file->write(json_of(event));
    }
    file->sync();
    fs::path kept = files.keep_beside(path(), locked->read_from(0));
    file->replace();
    start_afresh();
    return kept;
}

}  // namespace rpgtool
