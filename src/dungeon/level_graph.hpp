#pragma once

#include <functional>
#include <map>

#include "dungeon/grid.hpp"

namespace rpgtool {

/// What a breadth-first search does after it visits a step.
enum class SearchStep { go_on, skip, stop };

/// A level as a graph of its blocks. A "place" is a whole chamber, or one block of corridor.
class LevelGraph {
public:
    explicit LevelGraph(const Level& level);

    [[nodiscard]] const Level& level() const { return level_; }
    /// The block must be there.
    [[nodiscard]] std::size_t index_of(Point at) const { return index_.find(at).value_or(0); }
    [[nodiscard]] const Block& block_at(Point at) const { return level_.blocks[index_of(at)]; }
    [[nodiscard]] bool is_dug(Point at) const { return index_.find(at).has_value(); }
    /// Whether it is open, and something has been dug beyond it.
    [[nodiscard]] bool leads_on(Edge edge) const {
        return block_at(edge.at).is_open(edge.side) && is_dug(beyond(edge));
    }
    /// From either side. It knows only the doors that were there when it was made.
    [[nodiscard]] std::optional<std::size_t> door_number(Edge edge) const;
    [[nodiscard]] const Door* door_at(Edge edge) const;

    /// In reading order.
    [[nodiscard]] const std::vector<Point>& blocks_of(int chamber) const { return chambers_.at(chamber); }
    [[nodiscard]] Box box_of(int chamber) const;
    [[nodiscard]] std::vector<Point> place_at(Point at) const;
    /// The open sides that leave the place: north first, and on each side in reading order.
    [[nodiscard]] std::vector<Edge> exits_at(Point at) const;

    /// Visits the step into each reachable block, nearest first, with its distance in blocks.
    void breadth_first(const std::vector<Point>& from,
                       const std::function<SearchStep(Edge step, int distance)>& visit) const;

private:
    const Level& level_;
    BlockIndex index_;
    std::map<Edge, std::size_t> doors_;
    std::map<int, std::vector<Point>> chambers_;
};

/// The point of the compass that is nearest to the line from one place to another.
Side bearing(Point from, Point to);

}  // namespace rpgtool
