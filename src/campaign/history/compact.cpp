#include "campaign/history/history.hpp"

// `set --compact`. It works on the changes alone, so that it is right whichever files of people are read.

namespace rpgtool {
namespace {

bool leaves_the_start(const Change& change) {
    return change.act == Act::shift || change.act == Act::set;
}

/// The fewest changes that we can see to have the same effect as all that were added.
class Sum {
public:
    void add(const Change& change) {
        if (change.redirects()) by_name_.clear();
        std::vector<std::size_t>& own = by_name_[key_for(change.target.name)];
        if (change.act == Act::reset) drop_before_reset(change, own);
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
        for (auto index = own.rbegin(); index != own.rend(); ++index) {
            const std::optional<Change>& other = changes_[*index];
            if (!other || !other->has_number() || other->target.file != change.target.file) break;
            if (other->target.key == change.target.key) earlier.push_back(*index);
        }
        for (const std::size_t index : earlier) {
            std::optional<Change>& last = changes_[index];
            std::int64_t sum = 0;
            const bool are_shifts = last && last->act == change.act &&
                                    (change.act == Act::shift || change.act == Act::shift_start);
            if (are_shifts && !__builtin_add_overflow(last->number, change.number, &sum)) {
                last = Change{change.act, change.target, sum};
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

std::filesystem::path History::compact(Files& files) {
    const std::unique_ptr<AppendFile> locked = lock(files, 2 * max_ledger_bytes);
    if (locked->size() == 0) fail("there is nothing to sum up, as {} has no change", path());
    Sum sum;
    for (const Change* change : standing_changes()) sum.add(*change);
    return replace(*locked, files, sum.events());
}

}  // namespace rpgtool
