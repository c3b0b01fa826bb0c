#include "render/map/picture.hpp"

#include <tuple>

// A level as a Drawing: its walls, floor, doors and signs, with a title above and a legend below.

namespace rpgtool {
namespace {

constexpr int max_picture_pixels = 16'000;
constexpr double line_width = 0.05;
constexpr int side_margin = 2;
constexpr int top_margin = 5;
constexpr int bottom_margin = 4;
constexpr int narrowest = 26;
constexpr double small_type = 0.36;

void move_origin(std::vector<Path>& paths, Point origin) {
    for (Path& path : paths) {
        for (Spot& spot : path) spot = spot - spot_of(origin);
    }
}

void move_origin(Shape& shape, Point origin) {
    if (auto* const fill = std::get_if<Fill>(&shape)) move_origin(fill->paths, origin);
    if (auto* const stroke = std::get_if<Stroke>(&shape)) move_origin(stroke->paths, origin);
    if (auto* const label = std::get_if<Label>(&shape)) label->at = label->at - spot_of(origin);
    if (auto* const grid = std::get_if<GridFill>(&shape)) {
        for (GridRect& rect : grid->rects)
            rect = {rect.x - origin.x, rect.y - origin.y, rect.width, rect.height};
    }
}

/// Draws in the level's coordinates, and moves the origin to the frame's corner at the end.
class LevelPainter {
public:
    LevelPainter(const FloorPlan& plan, const Caption& caption)
        : plan_(plan),
          level_(plan.level()),
          caption_(caption),
          frame_(caption.frame.value_or(picture_frame(plan))) {
        for (const Door& door : level_.doors) {
            if (level_.fastening_of(door) == Fastening::secret) hidden_.insert(doorway_of(door.edge));
        }
    }

    enum class Margins { filled, bare };

    Drawing paint(Margins margins = Margins::filled) && {
        if (level_.blocks.size() > most_detailed_blocks) {
            draw_bare_floor();
            draw_ways_in_and_out();
        } else {
            draw_in_detail();
        }
        if (level_.explored.party) draw_party(*level_.explored.party);
        if (margins == Margins::filled) {
            draw_title();
            draw_legend();
            draw_scale_and_seed();
            draw_compass();
        }
        for (Shape& shape : shapes_) move_origin(shape, {frame_.x, frame_.y});
        return {frame_.width, frame_.height, caption_.title, std::move(shapes_)};
    }

private:
    void draw_in_detail() {
        std::set<Edge> gaps;
        for (const Edge exit : level_.exits) {
            if (!hidden_.contains(doorway_of(exit))) gaps.insert(doorway_of(exit));
        }
        SceneryShapes scenery = scenery_shapes(plan_, trace_walls(plan_, gaps, hidden_));
        std::ranges::move(scenery.rock, std::back_inserter(shapes_));
        draw_floor();
        std::ranges::move(scenery.floor, std::back_inserter(shapes_));
        for (const Furniture& piece : level_.plot.furniture) draw_furniture(piece, shapes_);
        std::ranges::move(scenery.walls, std::back_inserter(shapes_));
        for (const Door& door : level_.doors) draw_door(door);
        draw_ways_in_and_out();
        if (level_.has_key) {
            for (const auto& [id, square] : plan_.number_squares()) {
                draw_badge(middle_of(square), std::to_string(level_.number_of(id)));
            }
            for (const auto& [at, letter] : plan_.corridor_letters()) draw_letter(at, letter);
        }
    }

    void draw_bare_floor() {
        GridFill floor;
        for (const Block& block : level_.blocks) {
            const Point centre = centre_of(block.at);
            const auto reach = [&](Side side) { return block.chamber || block.is_open(side) ? 1 : 0; };
            const int width = reach(Side::west) + 1 + reach(Side::east);
            const int height = reach(Side::north) + 1 + reach(Side::south);
            if (block.chamber) {
                floor.rects.push_back({centre.x - 1, centre.y - 1, width, height});
            } else {
                floor.rects.push_back({centre.x - reach(Side::west), centre.y, width, 1});
                floor.rects.push_back({centre.x, centre.y - reach(Side::north), 1, height});
            }
        }
        add(std::move(floor));
    }

    void add(Shape shape) { shapes_.push_back(std::move(shape)); }

    void outlined(const Path& path, Grey inside = white) {
        add(Fill{inside, {path}});
        add(Stroke{black, line_width, Ends::round, {path}});
    }

    /// White, with the shadow of its north and west walls, and a faint grid.
    void draw_floor() {
        constexpr double shadow_depth = 0.26;
        Fill floor{white};
        Fill shadow{218};
        Stroke grid{175, 0.02};
        for (const Block& block : level_.blocks) {
            const Spot centre = middle_of(centre_of(block.at));
            const double half = block.chamber ? 1.5 : 0.5;
            floor.paths.push_back(rectangle(centre, {half, 0}, {0, half}));
            for (const Side side : all_sides) {
                if (!block.chamber && block.is_open(side)) {
                    floor.paths.push_back(rectangle(centre + step_of(side), {0.5, 0}, {0, 0.5}));
                }
            }
        }
        plan_.for_each_floor_square([&](Point square) {
            for (const Side side : {Side::north, Side::west}) {
                const Edge edge{square, side};
                const auto [from, to] = ends_of(edge);
                if (plan_.is_walled(edge) || hidden_.contains(edge) || hidden_.contains(reversed(edge))) {
                    shadow.paths.push_back(
                        rectangle(middle_of(square) + step_of(side) * (0.5 - shadow_depth / 2),
                                  step_of(turned(side, 1)) * 0.5, step_of(side) * (shadow_depth / 2)));
                } else {
                    grid.paths.push_back({spot_of(from), spot_of(to)});
                }
            }
        });
        add(std::move(floor));
        add(std::move(shadow));
        add(std::move(grid));
    }

    void draw_door(const Door& door) {
        const Edge doorway = doorway_of(door.edge);
        if (level_.fastening_of(door) == Fastening::secret && !level_.has_key) return;
        draw_door(middle_of(doorway.at) + step_of(doorway.side) * 0.5,
                  door.opens == Swing::out ? doorway.side : opposite(doorway.side),
                  level_.fastening_of(door));
    }

    /// A leaf across the opening, and the arc that it sweeps.
    void draw_door(Spot middle, Side opens, Fastening fastening) {
        const Spot along = step_of(turned(opens, 1));
        const Spot hinge = middle - along * 0.36;
        Path sweep = quarter_arc(hinge, along * 0.72, step_of(opens) * 0.72);
        sweep.push_back(hinge);
        add(Stroke{60, 0.03, Ends::round, {sweep}});
        if (fastening == Fastening::secret) {
            outlined(circle(middle, 0.36));
            return add(Label{"S", middle, 0.42});
        }
        add(Stroke{black, wall_width, Ends::square, {{middle - along * 0.5, middle + along * 0.5}}});
        outlined(rectangle(middle, along * 0.34, step_of(opens) * 0.15),
                 fastening == Fastening::locked ? black : white);
        if (fastening == Fastening::locked) add(Fill{white, {circle(middle, 0.08)}});
    }

    /// Steps that narrow as they go down.
    void draw_steps(Spot middle, Side down) {
        Stroke steps{black, 0.07};
        for (int step = 0; step < 5; ++step) {
            const Spot centre = middle + step_of(down) * (0.17 * step - 0.38);
            const Spot half = step_of(turned(down, 1)) * (0.37 - 0.07 * step);
            steps.paths.push_back({centre - half, centre + half});
        }
        add(std::move(steps));
    }

    void draw_party(Point block) {
        const Spot middle = middle_of(plan_.party_square(block));
        add(Fill{white, {circle(middle, 0.5)}});
        add(Fill{black, {circle(middle, 0.43)}});
        add(Label{"@", middle - Spot{0, 0.04}, 0.44, Anchor::middle, white});
    }

    void draw_badge(Spot middle, const std::string& text) {
        outlined(circle(middle, 0.6));
        add(Label{text, middle, std::min(0.62, 0.98 / static_cast<double>(text.size()))});
    }

    void draw_letter(Point block, const std::string& letter) {
        if (has_stairs_at(level_, block)) return draw_sign(block, letter);
        const Spot middle = middle_of(centre_of(block));
        add(Fill{70, {circle(middle, 0.45)}});
        add(Label{letter, middle - Spot{0, 0.03}, std::min(0.48, 0.66 / static_cast<double>(letter.size())),
                  Anchor::middle, white});
    }

    /// A sign on the block's own rock, north or south of its centre, or else to one side of the way through.
    void draw_sign(Point at, const std::string& text) {
        const Block& block = *plan_.block_at(at);
        const auto crowding = [&](Side each) {
            return std::tuple(signs_.contains({at, each}), block.is_open(each),
                              plan_.block_at(at + each) != nullptr);
        };
        const Side side = crowding(Side::south) < crowding(Side::north) ? Side::south : Side::north;
        signs_.insert({at, side});
        const double half = std::min(1.3, 0.14 + 0.235 * static_cast<double>(display_width(text)));
        const Spot middle =
            middle_of(centre_of(at)) + step_of(side) * 1.08 + Spot{block.is_open(side) ? half + 0.62 : 0, 0};
        outlined(rectangle(middle, {half, 0}, {0, 0.36}), black);
        add(Label{text, middle, 0.38, Anchor::middle, white});
    }

    void draw_ways_in_and_out() {
        const auto open_side = [&](Point at) {
            const auto* const side =
                std::ranges::find_if(all_sides, [&](Side each) { return plan_.block_at(at)->is_open(each); });
            return side == all_sides.end() ? Side::east : *side;
        };
        draw_steps(middle_of(centre_of(level_.entrance)), open_side(level_.entrance));
        draw_sign(level_.entrance, level_.number == 1 ? words(phrase("IN")) : words(phrase("UP")));
        for (const Stair& stair : level_.stairs) {
            if (stair.to < level_.number) continue;
            draw_steps(middle_of(centre_of(stair.at)), opposite(open_side(stair.at)));
            draw_sign(stair.at, words(phrase("DOWN")));
        }
        for (const Edge exit : level_.exits) {
            add(Label{"?", middle_of(beyond(doorway_of(exit))), 0.5});
        }
    }

    [[nodiscard]] std::string words(Phrase text) const { return std::string(text(caption_.language)); }

    void draw_title() {
        const double centre = (left_ + right_) / 2;
        const std::string title = shortened(caption_.title, 80);
        const double size = std::min(1.15, (right_ - left_) / static_cast<double>(display_width(title) + 1));
        add(Label{title, {centre, frame_.y + 1.6}, size});
        add(Label{caption_.subtitle, {centre, frame_.y + 3.2}, 0.55, Anchor::middle, 70});
    }

    void draw_legend() {
        double x = left_;
        const auto explain = [&](Phrase meaning) {
            add(Label{words(meaning), {x + 1.4, bottom_ - 2.2}, small_type, Anchor::start});
            x += 2.2 + small_type * static_cast<double>(display_width(words(meaning)));
        };
        for (const Fastening fastening : all_values<Fastening>()) {
            const auto has_it = [&](const Door& door) { return level_.fastening_of(door) == fastening; };
            const bool is_on_map = level_.has_key && std::ranges::any_of(level_.doors, has_it);
            if (fastening != Fastening::none && !is_on_map) continue;
            draw_door({x + 0.5, bottom_ - 2}, Side::north, fastening);
            explain(phrase_for(fastening));
        }
        draw_steps({x + 0.5, bottom_ - 2.2}, Side::east);
        explain(phrase("stairs"));
    }

    void draw_scale_and_seed() {
        const double y = bottom_ - 1;
        for (int square = 0; square < 4; ++square)
            outlined(rectangle({left_ + square + 0.5, y}, {0.5, 0}, {0, 0.1}),
                     square % 2 == 0 ? black : white);
        add(Label{words(phrase("1 square = 5 ft")), {left_ + 4.4, y}, small_type, Anchor::start});
        const auto room = static_cast<std::size_t>((right_ - left_ - 11) / small_type);
        add(Label{shortened(caption_.seed, room), {right_, y}, small_type, Anchor::end, 70});
    }

    void draw_compass() {
        const Path arrow{{right_ - 0.3, bottom_ - 2.8},
                         {right_, bottom_ - 1.8},
                         {right_ - 0.3, bottom_ - 2.05},
                         {right_ - 0.6, bottom_ - 1.8}};
        add(Fill{black, {arrow}});
        add(Label{"N", {right_ - 1, bottom_ - 2.2}, small_type});
    }

    const FloorPlan& plan_;
    const KeyedLevel& level_;
    const Caption& caption_;
    Box frame_;
    double left_ = frame_.x + 1;  // The ends of the text above and below the map.
    double right_ = frame_.x + frame_.width - 1;
    double bottom_ = frame_.y + frame_.height;
    std::set<Edge> hidden_;  // Secret doorways, which are drawn as wall.
    std::set<Edge> signs_;   // The sides of blocks that already have a sign.
    std::vector<Shape> shapes_;
};

}  // namespace

Box picture_frame(const FloorPlan& plan) {
    const Box bounds = plan.bounds();
    const int margin = std::max(side_margin, (narrowest - bounds.width + 1) / 2);
    return {bounds.x - margin, bounds.y - top_margin, bounds.width + 2 * margin,
            bounds.height + top_margin + bottom_margin};
}

void check_picture_size(const Level& level, Box frame, int grid_px) {
    const int squares = std::max(frame.width, frame.height);
    if (grid_px <= max_picture_pixels / squares) return;
    const int fitting = max_picture_pixels / squares;
    fail_with(ErrorCode::over_limit, "level {} would be {} pixels across, over the limit of {}; {}",
              level.number, grouped(std::int64_t{squares} * grid_px), grouped(max_picture_pixels),
              fitting > 0 ? message("--grid-px {} would fit", fitting)
                          : phrase("no --grid-px would fit, so ask for fewer blocks"));
}

Drawing draw_around(const KeyedLevel& level, Point block) {
    constexpr int reach = 11;  // In squares. Few enough to be told apart across a table.
    KeyedLevel with_party = level;
    with_party.explored.party = block;
    const FloorPlan plan(with_party);
    const Point middle = plan.party_square(block);
    const Caption caption{.frame = Box{middle.x - reach, middle.y - reach, 2 * reach + 1, 2 * reach + 1}};
    return LevelPainter(plan, caption).paint(LevelPainter::Margins::bare);
}

Drawing draw_level(const FloorPlan& plan, const Caption& caption) {
    return LevelPainter(plan, caption).paint();
}

std::optional<std::array<Spot, 2>> door_segment(const Door& door, const FloorPlan& plan) {
    // A door to where nothing is dug yet stays a wall, or light would pour out through it.
    if (plan.block_at(beyond(door.edge)) == nullptr) return std::nullopt;
    std::array<Point, 2> ends = ends_of(doorway_of(door.edge));
    std::ranges::sort(ends);
    return std::array{in_picture(ends[0], plan), in_picture(ends[1], plan)};
}

Spot in_picture(Point corner, const FloorPlan& plan) {
    const Box frame = picture_frame(plan);
    return spot_of(corner - Point{frame.x, frame.y});
}

Walls walls_of(const FloorPlan& plan) {
    Walls walls{trace_walls(plan)};
    const Box frame = picture_frame(plan);
    move_origin(walls.lines, {frame.x, frame.y});
    for (const Door& door : plan.level().doors) {
        const auto ends = door_segment(door, plan);
        if (!ends) continue;
        const bool is_secret = plan.level().fastening_of(door) == Fastening::secret;
        (is_secret ? walls.secret_doors : walls.doors).push_back(*ends);
    }
    return walls;
}

}  // namespace rpgtool
