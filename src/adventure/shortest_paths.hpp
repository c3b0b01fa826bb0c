#pragma once

#include "dungeon/level_graph.hpp"

// A level as the tree of shortest walks from its entrance. Each block's branch is a run of the tree's blocks
// in depth-first order, so "is this behind that doorway?" takes two comparisons.

namespace rpgtool {

/// A chamber's doorway that is the only way to the blocks behind it.
struct Chokepoint {
    Edge doorway;  ///< From the near side.
    int distance = 0;
    std::size_t first = 0;  ///< The blocks behind it, in depth-first order.
    std::size_t end = 0;
};

class ShortestPaths {
public:
    explicit ShortestPaths(const Level& level);

    [[nodiscard]] const LevelGraph& graph() const { return graph_; }
    /// The chambers' ids, nearest to the entrance first.
    [[nodiscard]] const std::vector<int>& chambers() const { return walk_; }
    [[nodiscard]] int distance_to(int chamber) const { return nodes_[first_block(chamber)].distance; }
    /// The step by which the walk comes to a block other than the entrance, or first into a chamber.
    [[nodiscard]] Edge step_into(Point at) const { return nodes_[graph_.index_of(at)].way_in; }
    [[nodiscard]] Edge way_into(int chamber) const { return nodes_[first_block(chamber)].way_in; }
    /// The last chamber before this block on the walk to it, other than its own.
    [[nodiscard]] std::optional<int> chamber_before(Point at) const;
    /// The block nearest to its middle.
    [[nodiscard]] Point middle_of(int chamber) const;

    /// Nearest first.
    [[nodiscard]] const std::vector<Chokepoint>& chokepoints() const { return chokepoints_; }
    /// Doorways that no walk of the tree needs, so that all of them can be shut at once.
    [[nodiscard]] const std::vector<Edge>& spare_doorways() const { return spare_doorways_; }

    [[nodiscard]] bool is_behind(const Chokepoint& chokepoint, Point at) const;
    /// Each comes before those that lie behind it.
    [[nodiscard]] std::span<const int> chambers_behind(const Chokepoint& chokepoint) const;

private:
    struct Node {
        int distance = -1;
        Edge way_in = {};
        std::size_t branch_size = 1;
        std::size_t rank = 0;  ///< In depth-first order.
    };

    [[nodiscard]] std::size_t first_block(int chamber) const {
        return first_blocks_[static_cast<std::size_t>(chamber - 1)];
    }
    [[nodiscard]] std::size_t parent_of(std::size_t block) const {
        return graph_.index_of(nodes_[block].way_in.at);
    }
    [[nodiscard]] bool is_doorway(Edge edge) const;
    std::vector<std::size_t> walk_all();
    void rank_blocks(const std::vector<std::size_t>& nearest_first);
    void find_doorways(const std::vector<std::size_t>& nearest_first);

    LevelGraph graph_;
    std::vector<Node> nodes_;  ///< For each block.
    std::vector<int> walk_;
    std::vector<int> ranked_chambers_;
    std::vector<std::size_t> first_blocks_;
    std::vector<Chokepoint> chokepoints_;
    std::vector<Edge> spare_doorways_;
};

}  // namespace rpgtool
