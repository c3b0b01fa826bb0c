#include "stock/floor_plan.hpp"

#include "stock/passages.hpp"

namespace rpgtool {
namespace {

int block_of(int square) {
    return (square - (square < 0 ? squares_per_block - 1 : 0)) / squares_per_block;
}

}  // namespace

Point number_square(const std::vector<Point>& chamber, const std::vector<Stair>& stairs) {
    // Blocks are in reading order, so the middle of the full rows is always floor.
    const auto width = static_cast<int>(std::ranges::count(chamber, chamber.front().y, &Point::y));
    const int rows = static_cast<int>(chamber.size()) / width;
    const Point square = centre_of(chamber.front()) +
                         Point{(width - 1) * squares_per_block / 2, (rows - 1) * squares_per_block / 2};
    const auto is_here = [&](const Stair& stair) { return centre_of(stair.at) == square; };
    return std::ranges::any_of(stairs, is_here) ? square + Point{-1, 1} : square;
}

FloorPlan::FloorPlan(const KeyedLevel& level)
    : level_(level), index_(level.blocks), bounds_(bounds_of(level)) {
    for (int* length : {&bounds_.x, &bounds_.y, &bounds_.width, &bounds_.height}) {
        *length *= squares_per_block;
    }
}

const Block* FloorPlan::block_under(Point square) const {
    return block_at({block_of(square.x), block_of(square.y)});
}

bool FloorPlan::is_floor(Point square) const {
    const Block* const block = block_under(square);
    return block != nullptr && is_floor(*block, square - centre_of(block->at));
}

bool FloorPlan::is_walled(Edge side) const {
    if (!is_floor(beyond(side))) return true;
    const Block& here = *block_under(side.at);
    const Block& there = *block_under(beyond(side));
    if (&here == &there || (here.chamber && here.chamber == there.chamber)) return false;
    return !here.is_open(side.side) || side != doorway_of({here.at, side.side});
}

std::map<int, Point> FloorPlan::number_squares() const {
    std::map<int, Point> squares;
    for (const auto& [id, places] : blocks_by_chamber(level_))
        squares[id] = number_square(places, level_.stairs);
    return squares;
}

Point FloorPlan::party_square(Point block) const {
    const Point centre = centre_of(block);
    const Block* const here = block_at(block);
    if (here == nullptr) return centre;
    if (!here->chamber && !has_stairs_at(level_, block)) return centre;

    const Point number = here->chamber ? number_squares().at(*here->chamber) : centre;
    const auto is_clear = [&](Point square) {
        return square != number && std::ranges::none_of(level_.plot.furniture, [&](const Furniture& piece) {
                   return piece.squares.holds(square);
               });
    };
    constexpr std::array<Point, 8> by_preference{
        {{1, 1}, {1, 0}, {0, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}};
    for (const Point offset : by_preference) {
        if (is_floor(*here, offset) && is_clear(centre + offset)) return centre + offset;
    }
    return centre;
}

std::map<Point, std::string> FloorPlan::corridor_letters() const {
    std::map<Point, std::string> letters;
    for (const Passage& passage : level_.plot.passages)
        letters.try_emplace(passage.at, letter_numbered(letters.size()));
    for (const Note& note : level_.notes) {
        const Block* const block = block_at(note.at);
        if (block != nullptr && block->chamber) continue;
        letters.try_emplace(note.at, letter_numbered(letters.size()));
    }
    return letters;
}

}  // namespace rpgtool
