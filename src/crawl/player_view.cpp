#include "crawl/player_view.hpp"

namespace rpgtool {
namespace {

void wall_up_secret_doors(Level& level, const BlockIndex& index) {
    for (const Door& door : level.doors) {
        if (door.fastening != Fastening::secret) continue;
        for (const Edge edge : {door.edge, reversed(door.edge)}) {
            if (const auto block = index.find(edge.at)) set_open(level.blocks[*block], edge.side, false);
        }
    }
    std::erase_if(level.doors, [](const Door& door) { return door.fastening == Fastening::secret; });
    std::erase_if(level.exits, [&](Edge exit) {
        return !level.blocks[index.find(exit.at).value_or(0)].is_open(exit.side);
    });
}

/// For each block: whether the party has seen it, or if nobody has walked here, whether one could.
std::vector<bool> known_blocks(const KeyedLevel& level, const BlockIndex& index) {
    std::vector<bool> known;
    if (level.explored.seen.empty()) {
        for (const int distance : walking_distances(level, index)) known.push_back(distance >= 0);
    } else {
        for (const Block& block : level.blocks) known.push_back(level.explored.seen.contains(block.at));
    }
    return known;
}

/// A way into the unknown becomes an unexplored exit, with its door on the near side.
void leave_out_unknown(KeyedLevel& level, const BlockIndex& index) {
    const std::vector<bool> known = known_blocks(level, index);
    const auto is_known = [&](Point at) {
        const std::optional<std::size_t> block = index.find(at);
        return block && known[*block];
    };
    std::set<int> chambers;
    for (const Block& block : level.blocks) {
        if (!is_known(block.at)) continue;
        if (block.chamber) chambers.insert(*block.chamber);
        for (const Side side : all_sides) {
            if (block.is_open(side) && index.find(block.at + side) && !is_known(block.at + side))
                level.exits.push_back({block.at, side});
        }
    }
    for (Door& door : level.doors) {
        if (!is_known(door.edge.at))
            door = {reversed(door.edge), door.opens == Swing::in ? Swing::out : Swing::in};
    }
    std::erase_if(level.doors, [&](const Door& door) { return !is_known(door.edge.at); });
    std::erase_if(level.exits, [&](Edge exit) { return !is_known(exit.at); });
    std::erase_if(level.stairs, [&](const Stair& stair) { return !is_known(stair.at); });
    std::erase_if(level.blocks, [&](const Block& block) { return !is_known(block.at); });
    std::erase_if(level.chambers, [&](const Chamber& chamber) { return !chambers.contains(chamber.id); });
    std::erase_if(level.plot.furniture,
                  [&](const Furniture& piece) { return !chambers.contains(piece.chamber); });
}

}  // namespace

KeyedLevel player_view(const KeyedLevel& level, Hiding hiding) {
    KeyedLevel view{static_cast<const Level&>(level)};
    view.has_key = false;
    view.scenery = level.scenery;
    std::ranges::copy_if(level.plot.furniture, std::back_inserter(view.plot.furniture),
                         [](const Furniture& piece) { return piece.kind != FurnitureKind::trap; });
    for (Door& door : view.doors) {
        if (level.fastening_of(door) != Fastening::secret) door.fastening = Fastening::none;
    }
    if (hiding == Hiding::by_walls) {
        view.exits.clear();  // Light would pour out through them.
        return view;
    }

    view.explored = {.seen = level.explored.seen, .party = level.explored.party};
    if (!view.explored.seen.empty() ||
        std::ranges::count(view.doors, Fastening::secret, &Door::fastening) > 0) {
        const BlockIndex index(view.blocks);
        wall_up_secret_doors(view, index);
        leave_out_unknown(view, index);
    }
    return view;
}

Dungeon player_view(Dungeon dungeon, Hiding hiding) {
    if (hiding == Hiding::by_leaving_out) {
        dungeon.plot.reset();
        if (dungeon.party)
            std::erase_if(dungeon.levels,
                          [](const KeyedLevel& level) { return level.explored.seen.empty(); });
    }
    for (KeyedLevel& level : dungeon.levels) level = player_view(level, hiding);
    return dungeon;
}

}  // namespace rpgtool
