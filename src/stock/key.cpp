#include "stock/key.hpp"

#include <algorithm>

namespace rpgtool {

int KeyedLevel::chamber_numbered(int wanted) const {
    if (chambers.empty()) fail("level {} has no chambers", number);
    if (wanted < 1 || wanted > std::ssize(chambers))
        fail("level {} has no chamber {}; choose from 1 to {}", number, wanted, chambers.size());
    if (plot.numbers.empty()) return wanted;
    return static_cast<int>(std::ranges::find(plot.numbers, wanted) - plot.numbers.begin()) + 1;
}

KeyedLevel cropped(const KeyedLevel& level, Box area) {
    std::set<int> chambers;
    for (const Block& block : level.blocks) {
        if (block.chamber && area.holds(block.at)) chambers.insert(*block.chamber);
    }
    // The blocks of all notes stay, as their letters run on across the level.
    std::set<Point> noted;
    for (const Note& note : level.notes) noted.insert(note.at);

    KeyedLevel part{Level{.number = level.number, .entrance = level.entrance, .stairs = level.stairs},
                    {},
                    level.notes,
                    level.has_key,
                    {.numbers = level.plot.numbers},
                    {.opened = level.explored.opened, .party = level.explored.party}};
    std::ranges::copy_if(level.plot.furniture, std::back_inserter(part.plot.furniture),
                         [&](const Furniture& piece) { return chambers.contains(piece.chamber); });
    for (const Block& block : level.blocks) {
        if (area.holds(block.at) || (block.chamber && chambers.contains(*block.chamber)) ||
            noted.contains(block.at))
            part.blocks.push_back(block);
    }
    std::ranges::copy_if(level.doors, std::back_inserter(part.doors),
                         [&](const Door& door) { return area.holds(door.edge.at); });
    std::ranges::copy_if(level.exits, std::back_inserter(part.exits),
                         [&](Edge exit) { return area.holds(exit.at); });
    return part;
}

}  // namespace rpgtool
