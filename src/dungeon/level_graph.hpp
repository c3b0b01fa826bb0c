#pragma once

#include <cstdlib>
#include <functional>
#include <map>
#include <set>

#include "dungeon/grid.hpp"

namespace rpgtool {

/// What a breadth-first search does after it visits a step.
enum class SearchStep { go_on, skip, stop };

/// A level as a graph of its blocks. A "place" is a whole chamber, or one block of corridor.
class LevelGraph {
public:
    explicit LevelGraph(const Level& level)
        : level_(level), index_(level.blocks), chambers_(blocks_by_chamber(level)) {
        for (std::size_t i = 0; i < level.doors.size(); ++i) doors_[level.doors[i].edge] = i;
    }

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
    [[nodiscard]] std::optional<std::size_t> door_number(Edge edge) const {
        for (const Edge side : {edge, reversed(edge)}) {
            if (const auto found = doors_.find(side); found != doors_.end()) return found->second;
        }
        return std::nullopt;
    }

    [[nodiscard]] const Door* door_at(Edge edge) const {
        const std::optional<std::size_t> number = door_number(edge);
        return number ? &level_.doors[*number] : nullptr;
    }
    /// Whether or not it has been found.
    [[nodiscard]] bool has_a_secret_door(Edge edge) const {
        const Door* const door = door_at(edge);
        return door != nullptr && door->fastening == Fastening::secret;
    }

    /// In reading order.
    [[nodiscard]] const std::vector<Point>& blocks_of(int chamber) const { return chambers_.at(chamber); }

    [[nodiscard]] Box box_of(int chamber) const {
        const std::vector<Point>& blocks = blocks_of(chamber);
        const Point corner = blocks.front();
        const auto width = static_cast<int>(std::ranges::count(blocks, corner.y, &Point::y));
        return {corner.x, corner.y, width, blocks.back().y - corner.y + 1};
    }

    [[nodiscard]] std::vector<Point> place_at(Point at) const {
        const std::optional<int> chamber = block_at(at).chamber;
        return chamber ? blocks_of(*chamber) : std::vector{at};
    }

    /// The open sides that leave the place: north first, and on each side in reading order.
    [[nodiscard]] std::vector<Edge> exits_at(Point at) const {
        const std::optional<int> chamber = block_at(at).chamber;
        const std::vector<Point> place = place_at(at);
        std::vector<Edge> exits;
        for (const Side side : all_sides) {
            for (const Point from : place) {
                const bool stays_inside =
                    chamber && is_dug(from + side) && block_at(from + side).chamber == chamber;
                if (block_at(from).is_open(side) && !stays_inside) exits.push_back({from, side});
            }
        }
        return exits;
    }

    /// Visits the step into each reachable block, nearest first, with its distance in blocks.
    void breadth_first(const std::vector<Point>& from,
                       const std::function<SearchStep(Edge step, int distance)>& visit) const {
        std::set<Point> reached(from.begin(), from.end());
        std::vector<Point> front = from;
        for (int distance = 1; !front.empty(); ++distance) {
            std::vector<Point> next;
            for (const Point at : front) {
                for (const Side side : all_sides) {
                    if (!leads_on({at, side}) || reached.contains(at + side)) continue;
                    const SearchStep next_step = visit({at, side}, distance);
                    if (next_step == SearchStep::stop) return;
                    if (next_step == SearchStep::skip) continue;
                    reached.insert(at + side);
                    next.push_back(at + side);
                }
            }
            front = std::move(next);
        }
    }

private:
    const Level& level_;
    BlockIndex index_;
    std::map<Edge, std::size_t> doors_;
    std::map<int, std::vector<Point>> chambers_;
};

/// The point of the compass that is nearest to the line from one place to another.
inline Side bearing(Point from, Point to) {
    const Point line = to - from;
    if (std::abs(line.x) >= std::abs(line.y)) return line.x >= 0 ? Side::east : Side::west;
    return line.y > 0 ? Side::south : Side::north;
}

}  // namespace rpgtool
