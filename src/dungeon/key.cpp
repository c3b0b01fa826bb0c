#include "dungeon/key.hpp"

#include <set>

namespace rpgtool {

KeyedLevel player_view(const Level& level) {
    KeyedLevel view{level, {}, {}};
    const BlockIndex index(level.blocks);
    for (Door& door : view.doors) {
        if (door.fastening == Fastening::locked) door.fastening = Fastening::none;
        if (door.fastening != Fastening::secret) continue;
        for (const Edge edge : {door.edge, reversed(door.edge)}) {
            if (const auto block = index.find(edge.at)) set_open(view.blocks[*block], edge.side, false);
        }
    }
    const std::vector<int> distances = walking_distances(view, index);
    const auto hidden = [&](Point at) { return distances[index.find(at).value_or(0)] < 0; };
    const auto unseen = [&](Edge edge) {
        return hidden(edge.at) || !view.blocks[index.find(edge.at).value_or(0)].is_open(edge.side);
    };
    std::erase_if(view.doors, [&](const Door& door) { return unseen(door.edge); });
    std::erase_if(view.exits, unseen);
    std::erase_if(view.stairs, [&](const Stair& stair) { return hidden(stair.at); });
    std::erase_if(view.blocks, [&](const Block& block) { return hidden(block.at); });
    std::set<int> seen;
    for (const Block& block : view.blocks) seen.insert(block.chamber.value_or(0));
    std::erase_if(view.chambers, [&](const Chamber& chamber) { return !seen.contains(chamber.id); });
    return view;
}

}  // namespace rpgtool
