#include "adventure/shortest_paths.hpp"

namespace rpgtool {

ShortestPaths::ShortestPaths(const Level& level)
    : graph_(level), nodes_(level.blocks.size()), first_blocks_(level.chambers.size()) {
    const std::vector<std::size_t> nearest_first = walk_all();
    rank_blocks(nearest_first);
    find_doorways(nearest_first);
}

std::vector<std::size_t> ShortestPaths::walk_all() {
    std::vector<std::size_t> order{0};
    nodes_[0].distance = 0;
    graph_.breadth_first({graph_.level().entrance}, [&](Edge step, int distance) {
        const std::size_t block = order.emplace_back(graph_.index_of(beyond(step)));
        nodes_[block] = {distance, step};
        // The entrance is in no chamber, so 0 stands for one that has not been met.
        const std::optional<int> chamber = graph_.level().blocks[block].chamber;
        if (chamber && first_block(*chamber) == 0) {
            first_blocks_[static_cast<std::size_t>(*chamber - 1)] = block;
            walk_.push_back(*chamber);
        }
        return SearchStep::go_on;
    });
    return order;
}

void ShortestPaths::rank_blocks(const std::vector<std::size_t>& nearest_first) {
    for (std::size_t i = nearest_first.size(); i-- > 1;)
        nodes_[parent_of(nearest_first[i])].branch_size += nodes_[nearest_first[i]].branch_size;
    std::vector<std::size_t> ranks_taken(nodes_.size(), 1);
    for (const std::size_t block : std::span(nearest_first).subspan(1)) {
        const std::size_t parent = parent_of(block);
        nodes_[block].rank = nodes_[parent].rank + ranks_taken[parent];
        ranks_taken[parent] += nodes_[block].branch_size;
    }
    ranked_chambers_ = walk_;
    std::ranges::sort(ranked_chambers_, {}, [&](int chamber) { return nodes_[first_block(chamber)].rank; });
}

bool ShortestPaths::is_doorway(Edge edge) const {
    return graph_.block_at(edge.at).chamber != graph_.block_at(beyond(edge)).chamber;
}

/// The way into a branch is a chokepoint if no other step leaves that branch.
void ShortestPaths::find_doorways(const std::vector<std::size_t>& nearest_first) {
    std::vector<std::size_t> lowest_reached(nodes_.size(), nodes_.size());
    std::vector<std::size_t> highest_reached(nodes_.size(), 0);
    const auto reach = [&](std::size_t block, std::size_t low, std::size_t high) {
        lowest_reached[block] = std::min(lowest_reached[block], low);
        highest_reached[block] = std::max(highest_reached[block], high);
    };
    for (std::size_t i = nearest_first.size(); i-- > 1;) {
        const std::size_t block = nearest_first[i];
        const Node& node = nodes_[block];
        for (const Side side : all_sides) {
            const Edge step{beyond(node.way_in), side};
            if (!graph_.leads_on(step) || step == reversed(node.way_in)) continue;
            const Node& next = nodes_[graph_.index_of(beyond(step))];
            reach(block, next.rank, next.rank);
            if (next.way_in != step && next.rank > node.rank && is_doorway(step))
                spare_doorways_.push_back(step);
        }
        const Chokepoint chokepoint{node.way_in, node.distance, node.rank, node.rank + node.branch_size};
        if (lowest_reached[block] >= chokepoint.first && highest_reached[block] < chokepoint.end &&
            is_doorway(chokepoint.doorway))
            chokepoints_.push_back(chokepoint);
        reach(parent_of(block), lowest_reached[block], highest_reached[block]);
    }
    std::ranges::reverse(chokepoints_);
}

std::optional<int> ShortestPaths::chamber_before(Point at) const {
    const std::optional<int> own = graph_.block_at(at).chamber;
    for (at = own ? way_into(*own).at : at; at != graph_.level().entrance; at = step_into(at).at) {
        if (const std::optional<int> chamber = graph_.block_at(at).chamber) return chamber;
    }
    return std::nullopt;
}

Point ShortestPaths::middle_of(int chamber) const {
    const Box box = graph_.box_of(chamber);
    return {box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2};
}

bool ShortestPaths::is_behind(const Chokepoint& chokepoint, Point at) const {
    const std::size_t rank = nodes_[graph_.index_of(at)].rank;
    return rank >= chokepoint.first && rank < chokepoint.end;
}

std::span<const int> ShortestPaths::chambers_behind(const Chokepoint& chokepoint) const {
    const auto first_from = [&](std::size_t rank) {
        return std::ranges::lower_bound(ranked_chambers_, rank, {},
                                        [&](int chamber) { return nodes_[first_block(chamber)].rank; });
    };
    return {first_from(chokepoint.first), first_from(chokepoint.end)};
}

}  // namespace rpgtool
