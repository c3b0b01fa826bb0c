#include "stock/passages.hpp"

namespace rpgtool {
namespace {

WayOn way_through(const LevelGraph& ways, const KeyedLevel& level, Edge exit) {
    constexpr int farthest = 12;  // In blocks.
    const WayCues& cues = level.plot.cues;
    WayOn way{exit.side, ways.leads_on(exit) ? cues.dead_end : cues.quiet};
    const auto arrive = [&](Edge step, int distance) {
        const Point at = beyond(step);
        if (at == exit.at || ways.has_a_secret_door(step)) return SearchStep::skip;
        way.chamber = ways.block_at(at).chamber;
        if (const auto found = level.contents.find(way.chamber.value_or(0)); found != level.contents.end()) {
            way.cue = found->second.encounter.is_all_dead() ? cues.quiet : found->second.cue;
        } else if (has_stairs_at(level, at)) {
            way.cue = at == level.entrance ? cues.up : cues.down;
        } else if (distance == farthest) {
            way.cue = cues.quiet;
        } else {
            return SearchStep::go_on;
        }
        return SearchStep::stop;
    };
    if (ways.leads_on(exit) && arrive(exit, 0) == SearchStep::go_on)
        ways.breadth_first({beyond(exit)}, arrive);
    return way;
}

}  // namespace

std::vector<Edge> plain_exits(const LevelGraph& ways, Point at) {
    std::vector<Edge> exits = ways.exits_at(at);
    std::erase_if(exits, [&](Edge exit) { return ways.has_a_secret_door(exit); });
    return exits;
}

std::vector<Passage> forks_and_dead_ends(const Level& level) {
    const LevelGraph ways(level);
    const std::vector<int> distances = walking_distances(level, BlockIndex(level.blocks));
    std::vector<Passage> passages;
    for (const Block& block : level.blocks) {
        if (block.chamber || has_stairs_at(level, block.at)) continue;
        if (plain_exits(ways, block.at).size() != 2) passages.push_back({block.at});
    }
    std::ranges::stable_sort(passages, {},
                             [&](const Passage& each) { return distances[ways.index_of(each.at)]; });
    return passages;
}

std::string letter_numbered(std::size_t number) {
    constexpr std::size_t letters = 26;
    return (number < letters ? "" : letter_numbered(number / letters - 1)) +
           static_cast<char>('a' + number % letters);
}

std::vector<WayOn> ways_on(const LevelGraph& ways, const KeyedLevel& level, Point at) {
    std::vector<WayOn> all;
    for (const Edge exit : plain_exits(ways, at)) all.push_back(way_through(ways, level, exit));
    return all;
}

}  // namespace rpgtool
