#pragma once

#include "stock/key.hpp"

namespace rpgtool {

inline constexpr int squares_per_block = 3;

/// The steps to a square's eight neighbours and to itself, in reading order.
inline constexpr std::array<Point, 9> three_by_three{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// The middle square of a block.
constexpr Point centre_of(Point block) {
    return {block.x * squares_per_block + 1, block.y * squares_per_block + 1};
}
/// The side of a square that a block's edge has in its middle, where a door or a passage is.
constexpr Edge doorway_of(Edge edge) {
    return {centre_of(edge.at) + edge.side, edge.side};
}

/// Where the chamber of these blocks has its number.
Point number_square(const std::vector<Point>& chamber, const std::vector<Stair>& stairs);

/// A level square by square. Every map is drawn from this.
class FloorPlan {
public:
    explicit FloorPlan(const KeyedLevel& level);

    [[nodiscard]] const KeyedLevel& level() const { return level_; }
    /// Tight, in squares.
    [[nodiscard]] Box bounds() const { return bounds_; }

    [[nodiscard]] const Block* block_at(Point block) const {
        const auto found = index_.find(block);
        return found ? &level_.blocks[*found] : nullptr;
    }
    [[nodiscard]] const Block* block_under(Point square) const;
    [[nodiscard]] bool is_floor(Point square) const;
    /// Whether a floor square's side is rock, a thin wall between chambers, or the end of what is explored.
    [[nodiscard]] bool is_walled(Edge side) const;

    /// The square for each chamber's number, by id.
    [[nodiscard]] std::map<int, Point> number_squares() const;

    /// Where a party in this block is marked: beside the stairs or in the corner of a chamber's block, and
    /// off its number and furniture.
    [[nodiscard]] Point party_square(Point block) const;

    /// A letter for each fork and dead end of an adventure, and each corridor block that has a note, for the
    /// map and the key to share.
    [[nodiscard]] std::map<Point, std::string> corridor_letters() const;

    /// `offset` is from the block's centre.
    static bool is_floor(const Block& block, Point offset) {
        if (block.chamber || offset == Point{}) return true;
        if (offset.x != 0 && offset.y != 0) return false;
        return block.is_open(offset.x != 0 ? (offset.x > 0 ? Side::east : Side::west)
                                           : (offset.y > 0 ? Side::south : Side::north));
    }

    template <class Visit>
    void for_each_floor_square(Visit visit) const {
        for (const Block& block : level_.blocks) {
            for (const Point offset : three_by_three) {
                if (is_floor(block, offset)) visit(centre_of(block.at) + offset);
            }
        }
    }

private:
    const KeyedLevel& level_;
    BlockIndex index_;
    Box bounds_;
};

}  // namespace rpgtool
