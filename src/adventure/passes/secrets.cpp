#include <algorithm>

#include "adventure/passes.hpp"

// Secret doors, each hiding a reward or a short cut, and their clues.

namespace rpgtool {
namespace {

constexpr int chambers_a_reward = 8;
constexpr int chambers_a_short_cut = 16;
constexpr std::size_t most_chambers_behind_one = 2;
constexpr int shortest_way_round = 5;  // In blocks.

class Concealer {
public:
    Concealer(Outline& outline, LevelOutline& level)
        : outline_(outline), level_(level), routes_(level.routes) {}

    void hide_rewards() {
        std::vector<Gate> gates;
        std::ranges::copy_if(routes_.gates(), std::back_inserter(gates),
                             [&](const Gate& gate) { return may_hide(gate); });
        int wanted = std::max(1, level_.chamber_count() / chambers_a_reward);
        while (wanted > 0 && !gates.empty()) {
            outline_.start("secret", level_.level.number, ++tries_);
            const Gate gate =
                take_out(gates, outline_.pick(gates.size(), phrase("which doorway hides a reward")));
            if (!may_hide(gate)) continue;
            const std::span<const int> behind = routes_.chambers_behind(gate);
            hide(gate.doorway, gate.distance);
            level_.hidden.insert(behind.begin(), behind.end());
            level_.contents(behind.back()).role = ChamberRole::hoard;
            --wanted;
        }
    }

    void hide_short_cuts() {
        std::vector<Edge> doorways;
        std::ranges::copy_if(routes_.spare_doorways(), std::back_inserter(doorways),
                             [&](Edge doorway) { return is_a_short_cut(doorway); });
        int wanted = 1 + level_.chamber_count() / chambers_a_short_cut;
        while (wanted > 0 && !doorways.empty()) {
            outline_.start("secret", level_.level.number, ++tries_);
            const Edge doorway =
                take_out(doorways, outline_.pick(doorways.size(), phrase("which doorway hides a short cut")));
            const int distance = routes_.distance_to(chamber_of(doorway)) + 1;
            if (places_for_clue(distance).empty()) continue;
            hide(doorway, distance);
            --wanted;
        }
    }

private:
    [[nodiscard]] bool may_hide(const Gate& gate) const {
        const std::span<const int> behind = routes_.chambers_behind(gate);
        if (behind.empty() || behind.size() > most_chambers_behind_one) return false;
        if (4 * (level_.hidden.size() + behind.size()) > level_.level.chambers.size()) return false;
        const std::optional<Point> stairs = stairs_down(level_.level);
        if (stairs && routes_.is_behind(gate, *stairs)) return false;
        const bool is_spoken_for = std::ranges::any_of(behind, [&](int chamber) {
            return level_.has_role(chamber) || level_.needed.contains(chamber) ||
                   level_.hidden.contains(chamber);
        });
        return !is_spoken_for && !places_for_clue(gate.distance).empty();
    }

    /// One of the chambers that the doorway is in.
    [[nodiscard]] int chamber_of(Edge doorway) const {
        const Ways& ways = routes_.ways();
        return ways.block_at(beyond(doorway)).chamber.value_or(ways.block_at(doorway.at).chamber.value_or(0));
    }

    [[nodiscard]] bool is_a_short_cut(Edge doorway) const {
        const Ways& ways = routes_.ways();
        for (const Point side : {doorway.at, beyond(doorway)}) {
            const std::optional<int> chamber = ways.block_at(side).chamber;
            if (chamber &&
                (level_.hidden.contains(*chamber) || level_.contents(*chamber).role == ChamberRole::camp))
                return false;
        }
        bool is_near_anyway = false;
        ways.spread({doorway.at}, [&](Edge step, int distance) {
            if (distance >= shortest_way_round) return Onward::stop;
            if (step == doorway) return Onward::not_this_way;
            is_near_anyway = is_near_anyway || beyond(step) == beyond(doorway);
            return Onward::yes;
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
        const Edge door = level_.fasten(doorway, Fastening::secret, outline_.rng);
        const std::vector<int> places = places_for_clue(distance);
        const int chamber =
            places[outline_.pick(places.size(), phrase("which chamber before it has the clue"))];
        outline_.rng.note(say("the clue is in chamber {}", level_.level.number_of(chamber)));
        with_clues_.insert(chamber);
        level_.needed.insert(chamber);

        Side way = bearing(routes_.middle_of(chamber), door.at);
        for (const Edge side : {door, reversed(door)}) {
            if (routes_.ways().block_at(side.at).chamber == chamber) way = side.side;
        }
        outline_.point(way);
        Card clue =
            outline_.dealer.deal({Topic::secret_doors, level_.level.number, outline_.plot.scheme.tag});
        level_.level.plot.openers.push_back(
            {door, Fastening::secret, clue.column("Door"), clue.text(), chamber});
    }

    Outline& outline_;
    LevelOutline& level_;
    const Routes& routes_;
    std::set<int> with_clues_;
    int tries_ = 0;  // Each has its own dice, so that a theme's words never move a door.
};

}  // namespace

void write_secrets(Outline& outline) {
    outline.rng.note(phrase("pass 5, the secrets"));
    for (LevelOutline& level : outline.levels) {
        Concealer concealer(outline, level);
        concealer.hide_rewards();
        concealer.hide_short_cuts();
    }
}

}  // namespace rpgtool
