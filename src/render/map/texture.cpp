#include <algorithm>
#include <cmath>
#include <set>

#include "render/map/details.hpp"
#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"

namespace rpgtool {
namespace {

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
    return (spot_of(patch) + Spot{0.5, 0.5} + jitter.scatter() * 0.33) * patch_size;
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
        Spot spot = spot_of(square) + Spot{0.5, 0.5} + jitter.scatter() * 0.14;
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
