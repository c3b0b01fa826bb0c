#include "stock/player_view.hpp"

namespace rpgtool {
namespace {

void leave_out_secrets(Level& level) {
    const BlockIndex index(level.blocks);
    for (const Door& door : level.doors) {
        if (door.fastening != Fastening::secret) continue;
        for (const Edge edge : {door.edge, reversed(door.edge)}) {
            if (const auto block = index.find(edge.at)) set_open(level.blocks[*block], edge.side, false);
        }
    }

    const std::vector<int> distances = walking_distances(level, index);
    const auto hidden = [&](Point at) { return distances[index.find(at).value_or(0)] < 0; };
    const auto unseen = [&](Edge edge) {
        return hidden(edge.at) || !level.blocks[index.find(edge.at).value_or(0)].is_open(edge.side);
    };
    std::erase_if(level.doors, [&](const Door& door) { return unseen(door.edge); });
    std::erase_if(level.exits, unseen);
    std::erase_if(level.stairs, [&](const Stair& stair) { return hidden(stair.at); });
    std::erase_if(level.blocks, [&](const Block& block) { return hidden(block.at); });

    std::vector<bool> seen(level.chambers.empty() ? 1
                                                  : static_cast<std::size_t>(level.chambers.back().id) + 1);
    for (const Block& block : level.blocks) seen[static_cast<std::size_t>(block.chamber.value_or(0))] = true;
    std::erase_if(level.chambers,
                  [&](const Chamber& chamber) { return !seen[static_cast<std::size_t>(chamber.id)]; });
}

}  // namespace

KeyedLevel player_view(const Level& level, Hiding hiding) {
    KeyedLevel view{level, {}, {}, false};
    for (Door& door : view.doors) {
        if (door.fastening == Fastening::locked) door.fastening = Fastening::none;
    }
    if (hiding == Hiding::by_walls) {
        view.exits.clear();  // Light would pour out through them.
    } else if (std::ranges::count(view.doors, Fastening::secret, &Door::fastening) > 0) {
        leave_out_secrets(view);
    }
    return view;
}

}  // namespace rpgtool
