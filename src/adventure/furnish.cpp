#include <cmath>

#include "adventure/draft.hpp"
#include "stock/floor_plan.hpp"

// Each piece aims for the point where it would look best, and takes the nearest squares that are allowed.

namespace rpgtool {
namespace {

constexpr int most_pairs = 5;
// A spot's penalty is its distance from the aim, in squares, adjusted by these.
constexpr double crowding_penalty = 1.3;
constexpr double symmetry_bonus = 0.01;  // Of two that are as good, the outer one wins.

enum class Square : std::uint8_t { rock, free, kept_clear, taken };

/// In squares from the chamber's corner.
struct IdealSpot {
    double x = 0;
    double y = 0;
};

double distance(IdealSpot a, IdealSpot b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/// The squares round a box, clockwise from its north-west corner.
std::vector<Point> ring_round(Box box) {
    std::vector<Point> ring;
    ring.reserve(2 * static_cast<std::size_t>(box.width + box.height + 2));
    Point at{box.x - 1, box.y - 1};
    for (const Side heading : {Side::east, Side::south, Side::west, Side::north}) {
        const int length = (heading == Side::east || heading == Side::west ? box.width : box.height) + 1;
        for (int step = 0; step < length; ++step) ring.push_back(std::exchange(at, at + heading));
    }
    return ring;
}

class Room {
public:
    Room(const ShortestPaths& paths, int chamber, std::ptrdiff_t fewest_pieces)
        : chamber_(chamber),
          far_side_(paths.way_into(chamber).side),
          is_cramped_(fewest_pieces > 2 * std::ssize(paths.graph().blocks_of(chamber))) {
        const LevelGraph& graph = paths.graph();
        const Box blocks = graph.box_of(chamber);
        corner_ = centre_of({blocks.x, blocks.y}) - Point{1, 1};
        size_ = {blocks.width * squares_per_block, blocks.height * squares_per_block};
        squares_.resize(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
        for (const Point block : graph.blocks_of(chamber)) {
            for (const Point offset : three_by_three) mark(centre_of(block) + offset - corner_, Square::free);
        }

        const auto keep_clear = [&](Point square) {
            if (at(square - corner_) != Square::rock) mark(square - corner_, Square::kept_clear);
        };
        for (const Edge exit : graph.exits_at(graph.blocks_of(chamber).front()))
            keep_clear(doorway_of(exit).at);
        for (const Stair& stair : graph.level().stairs) keep_clear(centre_of(stair.at));
        keep_clear(number_square(graph.blocks_of(chamber), graph.level().stairs));
        // A narrow chamber keeps an aisle.
        if (std::min(blocks.width, blocks.height) == 1)
            for_each_square({corner_.x + 1, corner_.y + 1, size_.width - 2, size_.height - 2}, keep_clear);
    }

    /// Where each piece of one request would look best. `turn` sends each request to a different wall.
    [[nodiscard]] std::vector<IdealSpot> aims_for(FurnitureRequest request, int turn) const {
        const Placement placement = row_of(request.kind).placement;
        if (request.is_several) return two_rows(placement == Placement::in_the_open ? 0.25 : 0.5);
        const Side side = turned(far_side_, turn);
        const Point step = Point{} + side;
        if (request.kind == FurnitureKind::trap) return {from_middle(Point{} + opposite(far_side_), 0.25)};
        if (placement == Placement::in_the_open) return {from_middle(step, 0.15)};
        return {from_middle(placement == Placement::in_a_corner ? step + turned(side, 1) : step, 0.5)};
    }

    /// Places the piece as large as fits, or not at all if even one square does not.
    void place(FurnitureKind kind, IdealSpot aim) {
        for (Area area = full_size(kind); area.width > 0; --area.width) {
            area.height = std::min(area.height, area.width);
            if (const std::optional<Spot> spot = best_spot(area, aim)) return put(kind, spot->box);
        }
    }

    /// For one more of a row, which is better left out than put out of line.
    void place_if_it_suits(FurnitureKind kind, IdealSpot aim) {
        const std::optional<Spot> spot = best_spot(full_size(kind), aim);
        if (spot && spot->penalty < crowding_penalty) put(kind, spot->box);
    }

    std::vector<Furniture> pieces;

private:
    struct Spot {
        Box box;
        double penalty = 0;
    };

    /// It takes at most two thirds of the chamber's length, and a third of its breadth.
    [[nodiscard]] Area full_size(FurnitureKind kind) const {
        const Area largest = is_cramped_ ? Area{1, 1} : row_of(kind).largest;
        return {std::min(largest.width, std::max(size_.width, size_.height) * 2 / 3),
                std::min(largest.height, std::min(size_.width, size_.height) / 3)};
    }

    void put(FurnitureKind kind, Box box) {
        for_each_square(box, [&](Point square) { mark(square, Square::taken); });
        pieces.push_back({kind, chamber_, {box.x + corner_.x, box.y + corner_.y, box.width, box.height}});
    }

    [[nodiscard]] std::size_t index_of(Point square) const {
        return static_cast<std::size_t>(square.y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(square.x);
    }
    [[nodiscard]] Square at(Point square) const {
        return Box{0, 0, size_.width, size_.height}.holds(square) ? squares_[index_of(square)] : Square::rock;
    }
    void mark(Point square, Square as) { squares_[index_of(square)] = as; }

    /// `share` is of the chamber's width and height.
    [[nodiscard]] IdealSpot from_middle(Point step, double share) const {
        return {size_.width * (0.5 + step.x * share), size_.height * (0.5 + step.y * share)};
    }

    /// Pairs down the length of the chamber, `spread` of its breadth to either side.
    [[nodiscard]] std::vector<IdealSpot> two_rows(double spread) const {
        const bool is_wide = size_.width >= size_.height;
        const int length = is_wide ? size_.width : size_.height;
        const int breadth = is_wide ? size_.height : size_.width;
        const int pairs = std::min(length / squares_per_block, most_pairs);
        std::vector<IdealSpot> aims;
        for (int pair = 0; pair < pairs; ++pair) {
            for (const double across : {breadth * (0.5 - spread), breadth * (0.5 + spread)}) {
                const double along = length * (pair + 0.5) / pairs;
                aims.push_back(is_wide ? IdealSpot{along, across} : IdealSpot{across, along});
            }
        }
        return aims;
    }

    /// Whether the floor around it is connected, so that any walk through the box could go round instead.
    [[nodiscard]] bool can_be_passed(const std::vector<Point>& ring) const {
        const auto is_floor = [&](std::size_t i) {
            const Square square = at(ring[i % ring.size()]);
            return square == Square::free || square == Square::kept_clear;
        };
        int stretches = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) stretches += !is_floor(i) && is_floor(i + 1) ? 1 : 0;
        return stretches <= 1;
    }

    /// How badly the box would look there. None if it is not allowed there, or cannot beat `best`.
    [[nodiscard]] std::optional<double> penalty_of(Box box, IdealSpot aim,
                                                   const std::optional<Spot>& best) const {
        const IdealSpot middle{box.x + box.width / 2.0, box.y + box.height / 2.0};
        const double off_aim = distance(middle, aim);
        const double bonus = symmetry_bonus * distance(middle, from_middle({}, 0));
        bool may_do = !best || off_aim - bonus < best->penalty;
        if (may_do)
            for_each_square(box, [&](Point square) { may_do = may_do && at(square) == Square::free; });
        if (!may_do) return std::nullopt;
        const std::vector<Point> ring = ring_round(box);
        if (!can_be_passed(ring)) return std::nullopt;

        const bool is_crowded =
            std::ranges::any_of(ring, [&](Point square) { return at(square) == Square::taken; });
        return off_aim + (is_crowded ? crowding_penalty : 0) - bonus;
    }

    [[nodiscard]] std::optional<Spot> best_spot(Area area, IdealSpot aim) const {
        std::optional<Spot> best;
        for (const Area turned : {area, Area{area.height, area.width}}) {
            for_each_square({0, 0, size_.width, size_.height}, [&](Point corner) {
                const Box box{corner.x, corner.y, turned.width, turned.height};
                const std::optional<double> penalty = penalty_of(box, aim, best);
                if (penalty && (!best || *penalty < best->penalty)) best = {box, *penalty};
            });
            if (area.width == area.height) break;
        }
        return best;
    }

    int chamber_;
    Side far_side_;  // From the way in.
    bool is_cramped_;
    Point corner_;
    Area size_;
    std::vector<Square> squares_;
};

}  // namespace

std::vector<Furniture> furnish(const ShortestPaths& paths, int chamber,
                               const std::vector<FurnitureRequest>& requests) {
    Room room(paths, chamber,
              std::ssize(requests) + std::ranges::count(requests, true, &FurnitureRequest::is_several));
    std::vector<std::vector<IdealSpot>> aims;
    aims.reserve(requests.size());
    for (const FurnitureRequest request : requests)
        aims.push_back(room.aims_for(request, static_cast<int>(aims.size())));
    // One of each first, as the rest may find no room.
    for (std::size_t i = 0; i < requests.size(); ++i) room.place(requests[i].kind, aims[i].front());
    for (std::size_t i = 0; i < requests.size(); ++i) {
        if (!requests[i].is_several) continue;
        room.place(requests[i].kind, aims[i][1]);
        for (const IdealSpot aim : std::span(aims[i]).subspan(2))
            room.place_if_it_suits(requests[i].kind, aim);
    }
    return std::move(room.pieces);
}

}  // namespace rpgtool
