#include <algorithm>

#include "adventure/passes.hpp"

// Locked doors and their keys. A key is always nearer to the entrance than its lock. So the walk to it meets
// only nearer locks, whose keys are nearer still, and every door can be opened.

namespace rpgtool {
namespace {

constexpr int chambers_a_lock = 8;

class LockPlacer {
public:
    LockPlacer(AdventureDraft& draft, LevelDraft& level)
        : draft_(draft), level_(level), paths_(level.paths) {}

    void lock_doors() {
        std::vector<Chokepoint> on_the_way;
        std::vector<Chokepoint> aside;
        for (const Chokepoint& chokepoint : paths_.chokepoints()) {
            if (splits_a_faction(chokepoint) || places_for_key(chokepoint).empty()) continue;
            if (bars_the_way(chokepoint)) {
                on_the_way.push_back(chokepoint);
            } else if (!paths_.chambers_behind(chokepoint).empty()) {
                aside.push_back(chokepoint);
            }
        }
        int wanted = std::max(1, level_.chamber_count() / chambers_a_lock);
        if (!on_the_way.empty()) wanted -= lock_one_of(on_the_way);
        while (wanted > 0 && !aside.empty()) wanted -= lock_one_of(aside);
    }

private:
    [[nodiscard]] bool is_behind(const Chokepoint& chokepoint, const ChamberAt& chamber) const {
        return chamber.level == level_.level.number &&
               paths_.is_behind(chokepoint, beyond(paths_.way_into(chamber.chamber)));
    }

    [[nodiscard]] bool bars_the_way(const Chokepoint& chokepoint) const {
        const std::optional<Point> stairs = stairs_down(level_.level);
        return stairs ? paths_.is_behind(chokepoint, *stairs) : is_behind(chokepoint, draft_.plot.finale);
    }

    [[nodiscard]] bool splits_a_faction(const Chokepoint& chokepoint) const {
        return std::ranges::any_of(draft_.plot.factions, [&](const Faction& faction) {
            const auto behind = std::ranges::count_if(
                faction.chambers, [&](const ChamberAt& chamber) { return is_behind(chokepoint, chamber); });
            return behind > 0 && behind < std::ssize(faction.chambers);
        });
    }

    /// A key is never in the chamber that has its door.
    [[nodiscard]] std::vector<int> places_for_key(const Chokepoint& chokepoint) const {
        return level_.chambers_before(chokepoint.distance, [&](int chamber) {
            return chamber != paths_.graph().block_at(chokepoint.doorway.at).chamber &&
                   !with_keys_.contains(chamber) && level_.contents(chamber).role != ChamberRole::finale;
        });
    }

    /// Returns how many doors it locked: 0 if another lock guards the same chamber or took the key's place.
    int lock_one_of(std::vector<Chokepoint>& chokepoints) {
        draft_.select_stream("lock", level_.level.number, ++tries_);
        const Chokepoint chokepoint =
            swap_remove(chokepoints, draft_.pick(chokepoints.size(), phrase("which doorway is locked")));
        const std::span<const int> behind = paths_.chambers_behind(chokepoint);
        const std::vector<int> places = places_for_key(chokepoint);
        if (places.empty() || (!behind.empty() && !guarded_.insert(behind.front()).second)) return 0;
        if (!behind.empty()) level_.needed.insert(behind.front());
        if (!bars_the_way(chokepoint) && !level_.has_role(behind.front()))
            level_.contents(behind.front()).role = ChamberRole::hoard;

        const Edge door = level_.fasten(chokepoint.doorway, Fastening::locked, draft_.rng);
        const int chamber = places[draft_.pick(places.size(), phrase("which chamber before it has the key"))];
        draft_.rng.note(say("the key is in chamber {}", level_.level.number_of(chamber)));
        with_keys_.insert(chamber);
        level_.needed.insert(chamber);

        PickedRow key = draft_.picker.pick({TableKind::keys, level_.level.number, draft_.plot.scheme.tag});
        level_.level.plot.openers.push_back(
            {door, Fastening::locked, key.column("Lock"), key.text(), chamber});
        return 1;
    }

    AdventureDraft& draft_;
    LevelDraft& level_;
    const ShortestPaths& paths_;
    std::set<int> with_keys_;
    std::set<int> guarded_;
    int tries_ = 0;  // Each has its own dice, so that a theme's words never move a lock.
};

}  // namespace

void write_locks(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 4, the locks"));
    for (LevelDraft& level : draft.levels) LockPlacer(draft, level).lock_doors();
}

}  // namespace rpgtool
