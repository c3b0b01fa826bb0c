#include "render/map/picture.hpp"
#include "rng/keys.hpp"
#include "rpgtool/rng/sources.hpp"

// What makes a map a crypt, a mine or a temple. Each mark depends only on its position, so the players' map
// matches the game master's, and nothing gives a secret door away.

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

/// Patches of parallel strokes in the rock along the walls.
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

/// Cracks and pebbles, on one square in so many.
std::vector<Path> floor_marks(const FloorPlan& plan, int rarity) {
    Jitter jitter;
    std::vector<Path> marks;
    plan.for_each_floor_square([&](Point square) {
        jitter.move_to("litter", square);
        if (!jitter.one_in(rarity)) return;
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

/// The walls as a pick leaves them.
std::vector<Path> roughened(const std::vector<Path>& walls) {
    constexpr int joints_a_square = 3;
    Jitter jitter;
    std::vector<Path> rough;
    for (const Path& wall : walls) {
        Path& line = rough.emplace_back();
        const auto add = [&](Spot spot) {
            jitter.move_to("rough", {static_cast<int>(std::lround(spot.x * joints_a_square)),
                                     static_cast<int>(std::lround(spot.y * joints_a_square))});
            line.push_back(spot + jitter.scatter() * 0.13);
        };
        add(wall.front());
        for (std::size_t corner = 1; corner < wall.size(); ++corner) {
            const Spot run = wall[corner] - wall[corner - 1];
            const double joints = (std::abs(run.x) + std::abs(run.y)) * joints_a_square;
            for (int joint = 1; joint <= joints; ++joint) add(wall[corner - 1] + run * (joint / joints));
        }
    }
    return rough;
}

/// A beam on two posts across each passage, where it leaves its block to the east or the south.
void draw_props(const FloorPlan& plan, std::vector<Shape>& shapes) {
    Stroke beams{185, 0.13, Ends::square};
    Fill posts{60};
    for (const Block& block : plan.level().blocks) {
        for (const Side side : {Side::east, Side::south}) {
            if (block.chamber || !block.is_open(side)) continue;
            const Spot middle = middle_of(centre_of(block.at) + side);
            const Spot across = step_of(turned(side, 1)) * 0.33;
            beams.paths.push_back({middle - across, middle + across});
            for (const Spot post : {middle - across, middle + across})
                posts.paths.push_back(rectangle(post, {0.11, 0}, {0, 0.11}));
        }
    }
    shapes.insert(shapes.end(), {std::move(beams), std::move(posts)});
}

/// Arched recesses in the rock. None is in the middle of a block's side, where a door may be.
std::vector<Path> niches(const FloorPlan& plan) {
    std::vector<Path> arches;
    plan.for_each_floor_square([&](Point square) {
        const Point offset = square - centre_of(plan.block_under(square)->at);
        for (const Side side : all_sides) {
            const bool is_in_the_middle = dot(spot_of(offset), step_of(turned(side, 1))) == 0;
            const auto is_floor = [&](Side each) { return plan.is_floor(square + side + each); };
            // Two would meet in a corner of the rock.
            if (is_in_the_middle || plan.is_floor(square + side) ||
                std::ranges::count_if(all_sides, is_floor) > 1)
                continue;
            const Spot mouth = middle_of(square) + step_of(side) * 0.5;
            const Spot half = step_of(turned(side, 1)) * 0.28;
            const Spot depth = step_of(side) * 0.28;
            Path arch = quarter_arc(mouth + depth * 0.8, half, depth);
            std::ranges::copy(quarter_arc(mouth + depth * 0.8, depth, half * -1), std::back_inserter(arch));
            arch.insert(arch.end(), {mouth - half, mouth + half, arch.front()});
            arches.push_back(std::move(arch));
        }
    });
    return arches;
}

/// Each square is two or three stones.
std::vector<Path> flagstone_joints(const FloorPlan& plan) {
    Jitter jitter;
    std::vector<Path> joints;
    plan.for_each_floor_square([&](Point square) {
        jitter.move_to("flagstone", square);
        const Spot along = step_of((square.x + square.y) % 2 == 0 ? Side::east : Side::south) * 0.5;
        const Spot across = Spot{along.y, along.x} * (jitter.one_in(2) ? 1 : -1);
        const Spot middle = middle_of(square) + across * (0.3 * jitter.wobble());
        joints.push_back({middle - along, middle + along});
        if (jitter.one_in(3)) return;
        const Spot shift = along * (0.4 * jitter.wobble());
        joints.push_back({middle + shift, middle_of(square) + across + shift});
    });
    return joints;
}

/// A diamond on each square, and a smaller one in passages.
std::vector<Path> tiles(const FloorPlan& plan) {
    std::vector<Path> diamonds;
    plan.for_each_floor_square([&](Point square) {
        const double half = plan.block_under(square)->chamber ? 0.25 : 0.11;
        diamonds.push_back(rectangle(middle_of(square), {half, half}, {-half, half}));
    });
    return diamonds;
}

}  // namespace

SceneryShapes scenery_shapes(const FloorPlan& plan, const std::vector<Path>& walls) {
    // Beyond this, the marks are too fine to see and slow to draw.
    constexpr std::size_t most_blocks = 5000;
    const auto along_walls = [&](Grey grey, double width) {
        return Stroke{grey, width, Ends::square, walls};
    };
    SceneryShapes shapes{{Stroke{228, 1.0, Ends::round, walls}}, {}, {along_walls(black, wall_width)}};
    if (plan.level().blocks.size() > most_blocks) return shapes;

    const Scenery scenery = plan.level().scenery;
    if (scenery == Scenery::plain || scenery == Scenery::mine) {
        shapes.rock.emplace_back(Stroke{30, 0.035, Ends::round, hatching(plan)});
        shapes.floor.emplace_back(
            Stroke{140, 0.025, Ends::round, floor_marks(plan, scenery == Scenery::mine ? 3 : 7)});
    }
    if (scenery == Scenery::mine) {
        shapes.rock.emplace_back(along_walls(white, 0.1));
        draw_props(plan, shapes.floor);
        shapes.walls = {Stroke{black, wall_width, Ends::round, roughened(walls)}};
    }
    if (scenery == Scenery::crypt) {
        const std::vector<Path> arches = niches(plan);
        shapes.rock = {along_walls(200, 1.3), Fill{white, arches}, Stroke{black, 0.07, Ends::round, arches}};
        shapes.floor = {Stroke{185, 0.02, Ends::square, flagstone_joints(plan)}};
    }
    if (scenery == Scenery::temple) {
        shapes.rock = {along_walls(black, 0.96), along_walls(215, 0.86), along_walls(black, 0.54),
                       along_walls(white, 0.48)};
        shapes.floor = {Fill{232, tiles(plan)}, along_walls(110, 0.4), along_walls(white, 0.34)};
    }
    return shapes;
}

}  // namespace rpgtool
