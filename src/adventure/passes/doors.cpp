#include "adventure/draft.hpp"

// Locked doors and their keys. A key is always nearer to the entrance than its lock. So the walk to it meets
// only nearer locks, whose keys are nearer still, and every door can be opened.
// Then secret doors, each hiding a reward or a short cut, and their clues.

namespace rpgtool {
namespace {

constexpr int chambers_a_lock = 8;
constexpr int chambers_a_reward = 8;
constexpr int chambers_a_short_cut = 16;
constexpr std::size_t most_chambers_behind_one = 2;
constexpr int shortest_way_round = 5;  // In blocks.

/// Does one pass on one level: its locks, or its secret doors.
class DoorPlacer {
public:
    DoorPlacer(AdventureDraft& draft, LevelDraft& level)
        : draft_(draft), level_(level), paths_(level.paths) {}

    void lock_doors() {
        std::vector<Chokepoint> on_the_way;
        std::vector<Chokepoint> aside;
        for (const Chokepoint& chokepoint : paths_.chokepoints()) {
            if (splits_a_faction(chokepoint) || places_for_key(chokepoint).empty()) continue;
            if (bars_the_way(chokepoint)) {
                on_the_way.push_back(chokepoint);
            } else if (may_lock_a_hoard_in(chokepoint)) {
                aside.push_back(chokepoint);
            }
        }
        int wanted = std::max(1, level_.chamber_count() / chambers_a_lock);
        if (!on_the_way.empty()) wanted -= lock_one_of(on_the_way);
        while (wanted > 0 && !aside.empty()) wanted -= lock_one_of(aside);
    }

    void hide_rewards() {
        std::vector<Chokepoint> chokepoints;
        std::ranges::copy_if(paths_.chokepoints(), std::back_inserter(chokepoints),
                             [&](const Chokepoint& chokepoint) { return may_hide(chokepoint); });
        int wanted = std::max(1, level_.chamber_count() / chambers_a_reward);
        while (wanted > 0 && !chokepoints.empty()) {
            const Chokepoint chokepoint =
                take_one(chokepoints, "secret", phrase("which doorway hides a reward"));
            if (!may_hide(chokepoint)) continue;
            const std::span<const int> behind = paths_.chambers_behind(chokepoint);
            hide(chokepoint.doorway, chokepoint.distance);
            level_.hidden.insert(behind.begin(), behind.end());
            level_.contents(behind.back()).role = ChamberRole::hoard;
            --wanted;
        }
    }

    void hide_short_cuts() {
        std::vector<Edge> doorways;
        std::ranges::copy_if(paths_.spare_doorways(), std::back_inserter(doorways),
                             [&](Edge doorway) { return is_a_short_cut(doorway); });
        int wanted = 1 + level_.chamber_count() / chambers_a_short_cut;
        while (wanted > 0 && !doorways.empty()) {
            const Edge doorway = take_one(doorways, "secret", phrase("which doorway hides a short cut"));
            const int distance = paths_.distance_to(chamber_of(doorway)) + 1;
            if (places_for_clue(distance).empty()) continue;
            hide(doorway, distance);
            --wanted;
        }
    }

private:
    /// Removes one at random. Each try has its own dice, so that a theme's words never move a door.
    template <class Doorway>
    Doorway take_one(std::vector<Doorway>& doorways, std::string_view stream, Phrase purpose) {
        draft_.select_stream(stream, level_.level.number, ++tries_);
        return swap_remove(doorways, draft_.pick(doorways.size(), purpose));
    }

    /// Picks the chamber for a key or a clue.
    int place_opener(const std::vector<int>& places, Phrase purpose) {
        const int chamber = places[draft_.pick(places.size(), purpose)];
        with_openers_.insert(chamber);
        level_.needed.insert(chamber);
        return chamber;
    }

    [[nodiscard]] bool is_behind(const Chokepoint& chokepoint, const ChamberAt& chamber) const {
        return chamber.level == level_.level.number &&
               paths_.is_behind(chokepoint, beyond(paths_.way_into(chamber.chamber)));
    }

    [[nodiscard]] bool bars_the_way(const Chokepoint& chokepoint) const {
        const std::optional<Point> stairs = stairs_down(level_.level);
        return stairs ? paths_.is_behind(chokepoint, *stairs) : is_behind(chokepoint, draft_.plot.finale);
    }

    /// Nobody of the plot is shut in with it.
    [[nodiscard]] bool may_lock_a_hoard_in(const Chokepoint& chokepoint) const {
        const std::span<const int> behind = paths_.chambers_behind(chokepoint);
        return !behind.empty() && std::ranges::none_of(draft_.plot.factions, [&](const Faction& faction) {
            return !faction.chambers.empty() && is_behind(chokepoint, faction.chambers.front());
        });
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
                   !with_openers_.contains(chamber) && !level_.from_finale_on.contains(chamber);
        });
    }

    /// Returns how many doors it locked: 0 if another lock guards the same chamber or took the key's place.
    int lock_one_of(std::vector<Chokepoint>& chokepoints) {
        const Chokepoint chokepoint = take_one(chokepoints, "lock", phrase("which doorway is locked"));
        const std::span<const int> behind = paths_.chambers_behind(chokepoint);
        const std::vector<int> places = places_for_key(chokepoint);
        if (places.empty() || (!behind.empty() && !guarded_.insert(behind.front()).second)) return 0;
        if (!behind.empty()) level_.needed.insert(behind.front());
        if (!bars_the_way(chokepoint) && !level_.has_role(behind.front()))
            level_.contents(behind.front()).role = ChamberRole::hoard;

        const Edge door = level_.fasten(chokepoint.doorway, Fastening::locked, draft_.rng);
        const int chamber = place_opener(places, phrase("which chamber before it has the key"));
        draft_.rng.note(say("the key is in chamber {}", level_.level.number_of(chamber)));

        PickedRow key = draft_.picker.pick({TableKind::keys, level_.level.number, draft_.plot.scheme.tag});
        level_.level.plot.openers.push_back(
            {door, Fastening::locked, key.column("Lock"), key.text(), chamber});
        return 1;
    }

    [[nodiscard]] bool may_hide(const Chokepoint& chokepoint) const {
        const std::span<const int> behind = paths_.chambers_behind(chokepoint);
        if (behind.empty() || behind.size() > most_chambers_behind_one) return false;
        if (4 * (level_.hidden.size() + behind.size()) > level_.level.chambers.size()) return false;
        const std::optional<Point> stairs = stairs_down(level_.level);
        if (stairs && paths_.is_behind(chokepoint, *stairs)) return false;
        const bool is_spoken_for = std::ranges::any_of(behind, [&](int chamber) {
            return level_.has_role(chamber) || level_.needed.contains(chamber) ||
                   level_.hidden.contains(chamber);
        });
        return !is_spoken_for && !places_for_clue(chokepoint.distance).empty();
    }

    /// One of the chambers that the doorway is in.
    [[nodiscard]] int chamber_of(Edge doorway) const {
        const LevelGraph& graph = paths_.graph();
        return graph.block_at(beyond(doorway))
            .chamber.value_or(graph.block_at(doorway.at).chamber.value_or(0));
    }

    [[nodiscard]] bool is_a_short_cut(Edge doorway) const {
        const LevelGraph& graph = paths_.graph();
        for (const Point side : {doorway.at, beyond(doorway)}) {
            const std::optional<int> chamber = graph.block_at(side).chamber;
            if (chamber &&
                (level_.hidden.contains(*chamber) || level_.contents(*chamber).role == ChamberRole::camp))
                return false;
        }
        bool is_near_anyway = false;
        graph.breadth_first({doorway.at}, [&](Edge step, int distance) {
            if (distance >= shortest_way_round) return SearchStep::stop;
            if (step == doorway) return SearchStep::skip;
            is_near_anyway = is_near_anyway || beyond(step) == beyond(doorway);
            return SearchStep::go_on;
        });
        return !is_near_anyway;
    }

    [[nodiscard]] std::vector<int> places_for_clue(int distance) const {
        return level_.chambers_before(distance, [&](int chamber) {
            return !level_.hidden.contains(chamber) && !with_openers_.contains(chamber) &&
                   !level_.from_finale_on.contains(chamber);
        });
    }

    void hide(Edge doorway, int distance) {
        const Edge door = level_.fasten(doorway, Fastening::secret, draft_.rng);
        const int chamber =
            place_opener(places_for_clue(distance), phrase("which chamber before it has the clue"));
        draft_.rng.note(say("the clue is in chamber {}", level_.level.number_of(chamber)));

        Side way = bearing(paths_.middle_of(chamber), door.at);
        for (const Edge side : {door, reversed(door)}) {
            if (paths_.graph().block_at(side.at).chamber == chamber) way = side.side;
        }
        draft_.set_direction(way);
        PickedRow clue =
            draft_.picker.pick({TableKind::secret_doors, level_.level.number, draft_.plot.scheme.tag});
        level_.level.plot.openers.push_back(
            {door, Fastening::secret, clue.column("Door"), clue.text(), chamber});
    }

    AdventureDraft& draft_;
    LevelDraft& level_;
    const ShortestPaths& paths_;
    std::set<int> with_openers_;
    std::set<int> guarded_;
    int tries_ = 0;
};

}  // namespace

void write_locks(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 4, the locks"));
    for (LevelDraft& level : draft.levels) DoorPlacer(draft, level).lock_doors();
}

void write_secrets(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 5, the secrets"));
    for (LevelDraft& level : draft.levels) {
        DoorPlacer placer(draft, level);
        placer.hide_rewards();
        placer.hide_short_cuts();
    }
}

}  // namespace rpgtool
