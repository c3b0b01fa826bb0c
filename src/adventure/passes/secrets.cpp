#include <algorithm>

#include "adventure/passes.hpp"

// Secret doors, each hiding a reward or a short cut, and their clues.

namespace rpgtool {
namespace {

constexpr int chambers_a_reward = 8;
constexpr int chambers_a_short_cut = 16;
constexpr std::size_t most_chambers_behind_one = 2;
constexpr int shortest_way_round = 5;  // In blocks.

class SecretDoorPlacer {
public:
    SecretDoorPlacer(AdventureDraft& draft, LevelDraft& level)
        : draft_(draft), level_(level), paths_(level.paths) {}

    void hide_rewards() {
        std::vector<Chokepoint> chokepoints;
        std::ranges::copy_if(paths_.chokepoints(), std::back_inserter(chokepoints),
                             [&](const Chokepoint& chokepoint) { return may_hide(chokepoint); });
        int wanted = std::max(1, level_.chamber_count() / chambers_a_reward);
        while (wanted > 0 && !chokepoints.empty()) {
            draft_.select_stream("secret", level_.level.number, ++tries_);
            const Chokepoint chokepoint = swap_remove(
                chokepoints, draft_.pick(chokepoints.size(), phrase("which doorway hides a reward")));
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
            draft_.select_stream("secret", level_.level.number, ++tries_);
            const Edge doorway = swap_remove(
                doorways, draft_.pick(doorways.size(), phrase("which doorway hides a short cut")));
            const int distance = paths_.distance_to(chamber_of(doorway)) + 1;
            if (places_for_clue(distance).empty()) continue;
            hide(doorway, distance);
            --wanted;
        }
    }

private:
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
            return !level_.hidden.contains(chamber) && !with_clues_.contains(chamber) &&
                   level_.contents(chamber).role != ChamberRole::finale;
        });
    }

    void hide(Edge doorway, int distance) {
        const Edge door = level_.fasten(doorway, Fastening::secret, draft_.rng);
        const std::vector<int> places = places_for_clue(distance);
        const int chamber =
            places[draft_.pick(places.size(), phrase("which chamber before it has the clue"))];
        draft_.rng.note(say("the clue is in chamber {}", level_.level.number_of(chamber)));
        with_clues_.insert(chamber);
        level_.needed.insert(chamber);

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
    std::set<int> with_clues_;
    int tries_ = 0;  // Each has its own dice, so that a theme's words never move a door.
};

}  // namespace

void write_secrets(AdventureDraft& draft) {
    draft.rng.note(phrase("pass 5, the secrets"));
    for (LevelDraft& level : draft.levels) {
        SecretDoorPlacer placer(draft, level);
        placer.hide_rewards();
        placer.hide_short_cuts();
    }
}

}  // namespace rpgtool
