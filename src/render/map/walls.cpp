#include "render/map/picture.hpp"
#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"

// The walls of a map, and the texture of the rock and the floor on either side of them.

namespace rpgtool {
namespace {

/// For each corner, the directions in which a wall leaves it.
using WallGraph = SparseGrid<std::array<bool, 4>>;

bool& leaves(WallGraph& graph, Point corner, Side direction) {
    return graph[corner].at(static_cast<std::size_t>(direction));
}

/// Follows walls from a corner, straight on where it can, and uses them up.
Path follow(WallGraph& graph, Point corner) {
    Path line{spot_of(corner)};
    std::optional<Side> heading;
    while (true) {
        if (!heading || !leaves(graph, corner, *heading)) {
            if (heading) line.push_back(spot_of(corner));
            const auto* const next =
                std::ranges::find_if(all_sides, [&](Side side) { return leaves(graph, corner, side); });
            if (next == all_sides.end()) return line;
            heading = *next;
        }
        leaves(graph, corner, *heading) = false;
        corner = corner + *heading;
        leaves(graph, corner, opposite(*heading)) = false;
    }
}

constexpr int patches_per_square = 2;
constexpr double patch_size = 1.0 / patches_per_square;
constexpr double stroke_gap = 0.115;
constexpr double hatched_depth = 0.55;

/// Random numbers that depend only on a position.
class Jitter {
public:
    void move_to(std::string_view purpose, Point place) {
        rng_.select(stream_of(key_of(purpose), place.x, place.y));
    }
    bool one_in(int chances) { return rng_.roll(chances, "texture") == 1; }
    /// From -1 to 1, and never 0.
    double wobble() { return (rng_.roll(1000, "texture") - 500.5) / 500; }
    Spot scatter() { return {wobble(), wobble()}; }

private:
    SeededRng rng_{"texture"};
};

Spot patch_centre(Jitter& jitter, Point patch) {
    jitter.move_to("patch", patch);
    return (middle_of(patch) + jitter.scatter() * 0.33) * patch_size;
}

double distance_to_floor(const FloorPlan& plan, Spot spot) {
    const Point square{static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
    double nearest = 1;
    for (const Point step : three_by_three) {
        const Point other = square + step;
        if (!plan.is_floor(other)) continue;
        const Spot gap = spot - Spot{std::clamp<double>(spot.x, other.x, other.x + 1),
                                     std::clamp<double>(spot.y, other.y, other.y + 1)};
        nearest = std::min(nearest, std::sqrt(dot(gap, gap)));
    }
    return nearest;
}

/// Fills the patch with strokes, each cut where it comes nearer to another patch's centre than to its own.
void hatch_patch(Jitter& jitter, Point patch, std::vector<Path>& strokes) {
    std::vector<Spot> neighbours;
    for (const Point step : three_by_three) {
        if (step != Point{}) neighbours.push_back(patch_centre(jitter, patch + step));
    }
    const Spot centre = patch_centre(jitter, patch);
    const Spot along = unit(jitter.scatter());
    for (int line = -3; line <= 3; ++line) {
        const Spot through = Spot{-along.y, along.x} * (line * stroke_gap);
        double from = -patch_size;
        double to = patch_size;
        for (const Spot neighbour : neighbours) {
            const Spot away = neighbour - centre;
            const double room = dot(away, away) / 2 - dot(through, away);
            const double approach = dot(along, away);
            if (approach > 0) to = std::min(to, room / approach);
            if (approach < 0) from = std::max(from, room / approach);
        }
        if (to - from > 0.09) {
            strokes.push_back(
                {centre + through + along * (from + 0.015), centre + through + along * (to - 0.015)});
        }
    }
}

}  // namespace

std::array<Point, 2> ends_of(Edge side) {
    constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const auto first = static_cast<std::size_t>(side.side);
    return {side.at + corners.at(first), side.at + corners.at((first + 1) % 4)};
}

std::vector<Path> trace_walls(const FloorPlan& plan, const std::set<Edge>& gaps,
                              const std::set<Edge>& extra) {
    WallGraph graph;
    std::vector<Point> corners;
    const auto walls_at = [&](Point corner) { return std::ranges::count(graph.get(corner), true); };
    const auto add = [&](Point corner, Side direction) {
        if (walls_at(corner) == 0) corners.push_back(corner);
        leaves(graph, corner, direction) = true;
    };
    plan.for_each_floor_square([&](Point square) {
        for (const Side side : all_sides) {
            const Edge edge{square, side};
            if (plan.is_walled(edge) ? gaps.contains(edge) : !extra.contains(edge)) continue;
            const auto [from, to] = ends_of(edge);
            add(from, turned(side, 1));
            add(to, turned(side, 3));
        }
    });
    // Loose ends first. What is left is loops, each met first at a corner, as the corners are in order.
    std::vector<Path> lines;
    std::ranges::sort(corners);
    for (const bool loose_ends : {true, false}) {
        for (const Point corner : corners) {
            const std::ptrdiff_t walls = walls_at(corner);
            if (loose_ends ? walls % 2 == 1 : walls > 0) lines.push_back(follow(graph, corner));
        }
    }
    return lines;
}

std::vector<Path> hatching(const FloorPlan& plan) {
    std::set<Point> rock;
    plan.for_each_floor_square([&](Point square) {
        for (const Point step : three_by_three) {
            if (!plan.is_floor(square + step)) rock.insert(square + step);
        }
    });
    // An unexplored exit is left clear, to be drawn on.
    for (const Edge exit : plan.level().exits) rock.erase(beyond(doorway_of(exit)));
    Jitter jitter;
    std::vector<Path> strokes;
    for (const Point square : rock) {
        for (int i = 0; i < patches_per_square * patches_per_square; ++i) {
            const Point patch{patches_per_square * square.x + i % patches_per_square,
                              patches_per_square * square.y + i / patches_per_square};
            if (distance_to_floor(plan, patch_centre(jitter, patch)) < hatched_depth) {
                hatch_patch(jitter, patch, strokes);
            }
        }
    }
    return strokes;
}

std::vector<Path> floor_marks(const FloorPlan& plan) {
    Jitter jitter;
    std::vector<Path> marks;
    plan.for_each_floor_square([&](Point square) {
        jitter.move_to("litter", square);
        if (!jitter.one_in(7)) return;
        const Spot spot = middle_of(square) + jitter.scatter() * 0.14;
        if (jitter.one_in(2)) {
            for (const double radius : {0.055, 0.03}) {
                marks.push_back(circle(spot + jitter.scatter() * 0.17, radius));
            }
            return;
        }
        const Spot heading = unit(jitter.scatter()) * 0.1;
        Path& crack = marks.emplace_back();
        for (int joint = -2; joint <= 2; ++joint) {
            crack.push_back(spot + heading * joint + jitter.scatter() * 0.045);
        }
    });
    return marks;
}

}  // namespace rpgtool
