#include <algorithm>

#include "adventure/passes.hpp"

// Locked doors and their keys. A key is always nearer to the entrance than its lock. So the walk to it meets
// only nearer locks, whose keys are nearer still, and every door can be opened.

namespace rpgtool {
namespace {

constexpr int chambers_a_lock = 8;

class Locksmith {
public:
    Locksmith(Outline& outline, LevelOutline& level)
        : outline_(outline), level_(level), routes_(level.routes) {}

    void lock_doors() {
        std::vector<Gate> on_the_way;
        std::vector<Gate> aside;
        for (const Gate& gate : routes_.gates()) {
            if (splits_a_faction(gate) || places_for_key(gate).empty()) continue;
            if (bars_the_way(gate)) {
                on_the_way.push_back(gate);
            } else if (!routes_.chambers_behind(gate).empty()) {
                aside.push_back(gate);
            }
        }
        int wanted = std::max(1, level_.chamber_count() / chambers_a_lock);
        if (!on_the_way.empty()) wanted -= lock_one_of(on_the_way);
        while (wanted > 0 && !aside.empty()) wanted -= lock_one_of(aside);
    }

private:
    [[nodiscard]] bool is_behind(const Gate& gate, const ChamberAt& chamber) const {
        return chamber.level == level_.level.number &&
               routes_.is_behind(gate, beyond(routes_.way_into(chamber.chamber)));
    }

    [[nodiscard]] bool bars_the_way(const Gate& gate) const {
        const std::optional<Point> stairs = stairs_down(level_.level);
        return stairs ? routes_.is_behind(gate, *stairs) : is_behind(gate, outline_.plot.finale);
    }

    [[nodiscard]] bool splits_a_faction(const Gate& gate) const {
        return std::ranges::any_of(outline_.plot.factions, [&](const Faction& faction) {
            const auto behind = std::ranges::count_if(
                faction.chambers, [&](const ChamberAt& chamber) { return is_behind(gate, chamber); });
            return behind > 0 && behind < std::ssize(faction.chambers);
        });
    }

    /// A key is never in the chamber that has its door.
    [[nodiscard]] std::vector<int> places_for_key(const Gate& gate) const {
        return level_.chambers_before(gate.distance, [&](int chamber) {
            return chamber != routes_.ways().block_at(gate.doorway.at).chamber &&
                   !with_keys_.contains(chamber) && level_.contents(chamber).role != ChamberRole::finale;
        });
    }

    /// Returns how many doors it locked: 0 if another lock guards the same chamber or took the key's place.
    int lock_one_of(std::vector<Gate>& gates) {
        outline_.start("lock", level_.level.number, ++tries_);
        const Gate gate = take_out(gates, outline_.pick(gates.size(), phrase("which doorway is locked")));
        const std::span<const int> behind = routes_.chambers_behind(gate);
        const std::vector<int> places = places_for_key(gate);
        if (places.empty() || (!behind.empty() && !guarded_.insert(behind.front()).second)) return 0;
        if (!behind.empty()) level_.needed.insert(behind.front());
        if (!bars_the_way(gate) && !level_.has_role(behind.front()))
            level_.contents(behind.front()).role = ChamberRole::hoard;

        const Edge door = level_.fasten(gate.doorway, Fastening::locked, outline_.rng);
        const int chamber =
            places[outline_.pick(places.size(), phrase("which chamber before it has the key"))];
        outline_.rng.note(say("the key is in chamber {}", level_.level.number_of(chamber)));
        with_keys_.insert(chamber);
        level_.needed.insert(chamber);

        Card key = outline_.dealer.deal({Topic::keys, level_.level.number, outline_.plot.scheme.tag});
        level_.level.plot.openers.push_back(
            {door, Fastening::locked, key.column("Lock"), key.text(), chamber});
        return 1;
    }

    Outline& outline_;
    LevelOutline& level_;
    const Routes& routes_;
    std::set<int> with_keys_;
    std::set<int> guarded_;
    int tries_ = 0;  // Each has its own dice, so that a theme's words never move a lock.
};

}  // namespace

void write_locks(Outline& outline) {
    outline.rng.note(phrase("pass 4, the locks"));
    for (LevelOutline& level : outline.levels) Locksmith(outline, level).lock_doors();
}

}  // namespace rpgtool
