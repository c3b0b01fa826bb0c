#include <queue>

#include "rng/keys.hpp"
#include "stock/stock.hpp"

// Locked and secret doors.

namespace rpgtool {
namespace {

/// The secret doors to make plain, so that the stairs can be reached. The search first covers all that needs
/// no secret door, and then crosses the highest-numbered one in reach. These are the doors on its way.
std::vector<std::size_t> doors_on_the_way(const Level& level, std::size_t first, Point stairs) {
    const BlockIndex index(level.blocks);
    const std::size_t no_door = level.doors.size();
    std::map<Edge, std::size_t> secret;
    for (std::size_t i = first; i < level.doors.size(); ++i) {
        if (level.doors[i].fastening == Fastening::secret) {
            secret[level.doors[i].edge] = i;
            secret[reversed(level.doors[i].edge)] = i;
        }
    }
    struct Crossing {
        std::size_t door;
        std::size_t from;
        std::size_t to;

        auto operator<=>(const Crossing&) const = default;
    };
    std::vector<std::optional<Crossing>> came_by(level.blocks.size());
    std::priority_queue<Crossing> frontier;
    for (frontier.push({no_door, 0, 0}); !frontier.empty();) {
        const Crossing crossing = frontier.top();
        frontier.pop();
        if (came_by[crossing.to]) continue;
        came_by[crossing.to] = crossing;
        const Block& block = level.blocks[crossing.to];
        for (const Side side : all_sides) {
            if (!block.is_open(side)) continue;
            const std::optional<std::size_t> next = index.find(block.at + side);
            const auto door = secret.find({block.at, side});
            if (next && !came_by[*next]) {
                frontier.push({door == secret.end() ? no_door : door->second, crossing.to, *next});
            }
        }
    }
    std::vector<std::size_t> doors;
    for (std::size_t at = index.find(stairs).value_or(0); at != 0; at = came_by[at]->from) {
        if (came_by[at]->door != no_door) doors.push_back(came_by[at]->door);
    }
    return doors;
}

}  // namespace

void fasten_doors(Level& level, std::size_t first, Rng& rng) {
    const auto name = [&](std::size_t i) {
        return [edge = level.doors[i].edge](Language language) {
            return say("the {} door of {}", phrase_for(edge.side), position(edge.at))(language);
        };
    };
    for (std::size_t i = first; i < level.doors.size(); ++i) {
        rng.select(stream_of(key_of("door"), level.number, i));
        const int face = rng.roll(6, say("{}: locked on 5, secret on 6", name(i)));
        if (face < 5) continue;
        level.doors[i].fastening = face == 5 ? Fastening::locked : Fastening::secret;
        rng.note(say(face == 5 ? phrase("{} is locked") : phrase("{} is secret"), name(i)));
    }
    const std::optional<Point> stairs = stairs_down(level);
    const std::span rolled = std::span(level.doors).subspan(std::min(first, level.doors.size()));
    if (!stairs || std::ranges::count(rolled, Fastening::secret, &Door::fastening) == 0) return;
    for (const std::size_t i : doors_on_the_way(level, first, *stairs)) {
        level.doors[i].fastening = Fastening::none;
        rng.note(say("our rule: {} is not secret, as that would cut off the stairs", name(i)));
    }
}

}  // namespace rpgtool
