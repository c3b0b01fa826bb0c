#include "dungeon/dig_site.hpp"

namespace rpgtool {
namespace {

// The corridor pieces, doors, and a chamber: its size, a shape that fits, where it is entered, and a die for
// each wall.

constexpr std::size_t most_options = 6;

/// Rows of equal width, filled in reading order; the last may be short.
struct Shape {
    int size;
    int width;

    [[nodiscard]] int height() const { return (size + width - 1) / width; }
    [[nodiscard]] int long_side() const { return std::max(width, height()); }
    [[nodiscard]] int short_side() const { return std::min(width, height()); }
    [[nodiscard]] Point block(int i) const { return {i % width, i / width}; }
    [[nodiscard]] bool holds(Point p) const {
        return p.x >= 0 && p.x < width && p.y >= 0 && p.y * width + p.x < size;
    }
};

/// A shape that fits, with the blocks of it that could be the one beyond the exit.
struct ShapeOption {
    Shape shape;
    std::vector<Point> entrances;
};

/// Squarest first, then widest.
std::vector<Shape> shapes_of(int size) {
    std::vector<Shape> shapes;
    for (int width = size; width >= 1; --width) {
        const Shape shape{size, width};
        if (shape.long_side() <= 3 * shape.short_side()) shapes.push_back(shape);
    }
    std::ranges::sort(shapes, [](Shape a, Shape b) {
        const int difference = a.long_side() * b.short_side() - b.long_side() * a.short_side();
        return difference != 0 ? difference < 0 : a.width > b.width;
    });
    return shapes;
}

std::vector<Point> entrances_that_fit(const DigSite& site, Edge exit, Shape shape) {
    std::vector<Point> entrances;
    for (int i = 0; i < shape.size && entrances.size() < most_options; ++i) {
        if (shape.holds(shape.block(i) + opposite(exit.side))) continue;
        const Point corner = beyond(exit) - shape.block(i);
        int free = 0;
        while (free < shape.size && site.is_free(corner + shape.block(free))) ++free;
        if (free == shape.size) entrances.push_back(shape.block(i));
    }
    return entrances;
}

/// The full rectangles that fit, or if there are none, the shapes with a short last row.
std::vector<ShapeOption> options_that_fit(const DigSite& site, Edge exit, int size) {
    std::vector<ShapeOption> options;
    const std::vector<Shape> shapes = shapes_of(size);
    for (const bool full : {true, false}) {
        for (const Shape shape : shapes) {
            if ((size % shape.width == 0) != full || options.size() == most_options) continue;
            std::vector<Point> entrances = entrances_that_fit(site, exit, shape);
            if (!entrances.empty()) options.push_back({shape, std::move(entrances)});
        }
        if (!options.empty()) break;
    }
    return options;
}

/// Picks by d6: equal runs of faces where they divide, and otherwise a face too high is rolled again.
std::size_t pick(std::size_t count, StepDice& dice, Words purpose) {
    while (count > 1) {
        const auto face = static_cast<std::size_t>(dice.roll(purpose));
        if (6 % count == 0) return (face - 1) / (6 / count);
        if (face <= count) return face - 1;
        dice.note(say("over {}: roll again", count));
    }
    return 0;
}

int roll_size(StepDice& dice) {
    for (int size = 0;; size += 5) {
        const int face = dice.roll(phrase("the chamber's size"));
        if (face < 6 || size >= max_blocks) {
            dice.note(say("size {}", size + face));
            return size + face;
        }
        dice.note(phrase("size: counts 5, and roll on"));
    }
}

bool roll_wall(Level& level, Edge wall, StepDice& dice) {
    const Phrase side = phrase_for(wall.side);
    if (dice.roll(say("{} wall of {}: a passage on a 6", side, position(wall.at))) < 6) {
        dice.last_left_a_wall();
        dice.note(say("solid wall {} of {}", side, position(wall.at)));
        return false;
    }
    dice.note(say("a passage {} from {}", side, position(wall.at)));
    const bool door = dice.roll(phrase("a door on 5-6")) >= 5;
    dice.note(door ? phrase("with a door") : phrase("no door"));
    if (door) hang_door(level, wall, dice);
    return true;
}

const ShapeOption& choose_shape(const std::vector<ShapeOption>& options, StepDice& dice) {
    const auto shape_text = [](const ShapeOption& option) {
        return formatted("{}×{}", option.shape.width, option.shape.height());
    };
    const auto listed = [&](Language) { return joined(options, ", ", shape_text); };
    const ShapeOption& chosen = options[pick(options.size(), dice, say("the shape: {}", listed))];
    if (options.size() > 1) {
        dice.note(say(
            "shape {}, of {}", [&](Language) { return shape_text(chosen); }, listed));
    }
    return chosen;
}

Point choose_entrance(const std::vector<Point>& entrances, StepDice& dice) {
    const std::size_t place =
        pick(entrances.size(), dice, say("where the entrance is, of {} places", entrances.size()));
    if (entrances.size() > 1) {
        dice.note(say("entrance at place {} of {}", place + 1, entrances.size()));
    }
    return entrances[place];
}

void place_chamber(DigSite& site, Edge exit, int face, StepDice& dice) {
    const int rolled_size = roll_size(dice);
    int size = std::min(rolled_size, site.room());
    std::vector<ShapeOption> options = options_that_fit(site, exit, size);
    while (options.empty()) {
        --size;
        options = options_that_fit(site, exit, size);
    }
    if (size < rolled_size) {
        dice.note(say("our rule: there is room only for size {}", size));
    }

    const auto& [shape, entrances] = choose_shape(options, dice);
    const Point corner = beyond(exit) - choose_entrance(entrances, dice);
    const int id = static_cast<int>(site.level.chambers.size()) + 1;
    site.level.chambers.push_back({id, size, rolled_size});
    for (int i = 0; i < size; ++i) {
        Block block{.at = corner + shape.block(i), .kind = BlockKind::chamber, .chamber = id};
        if (block.at == beyond(exit)) block.rolled = face;
        for (const Side side : all_sides) {
            const Edge edge{block.at, side};
            const bool inner = shape.holds(shape.block(i) + side);
            const std::optional<bool> forced = inner ? true : site.forced_open(edge);
            set_open(block, side, forced ? *forced : roll_wall(site.level, edge, dice));
            if (!inner && forced == true && edge != reversed(exit)) {
                dice.note(say("our rule: an earlier exit leads in from the {}", phrase_for(side)));
            }
        }
        site.place(block);
    }
}

}  // namespace

DigSite::DigSite(int number, Point entrance, std::optional<Area> size) : level{number, entrance} {
    if (size) frame_ = Box{0, -(size->height / 2), size->width, size->height};
    Block block{entrance};
    constexpr std::array order{Side::east, Side::south, Side::west, Side::north};
    const auto* const side = std::ranges::find_if(order, [&](Side each) { return is_free(entrance + each); });
    if (side != order.end()) set_open(block, *side, true);
    place(block);
    if (number > 1) level.stairs.push_back({entrance, number - 1});
}

std::optional<bool> DigSite::forced_open(Edge edge) const {
    if (const auto neighbour = index_.find(beyond(edge))) {
        return level.blocks[*neighbour].is_open(opposite(edge.side));
    }
    if (frame_ && !frame_->holds(beyond(edge))) return false;
    return std::nullopt;
}

void DigSite::place(const Block& block) {
    index_.add(block.at, level.blocks.size());
    level.blocks.push_back(block);
    not_enclosed_.push_back(block.at);
    for (const Side side : all_sides) {
        if (block.is_open(side)) exits_.push_back({block.at, side});
    }
}

std::optional<Edge> DigSite::oldest_exit() {
    while (first_exit_ < exits_.size() && !is_free(beyond(exits_[first_exit_]))) ++first_exit_;
    return first_exit_ < exits_.size() ? std::optional(exits_[first_exit_]) : std::nullopt;
}

std::vector<Edge> DigSite::exits() const {
    std::vector<Edge> open;
    std::ranges::copy_if(std::span(exits_).subspan(first_exit_), std::back_inserter(open),
                         [&](Edge exit) { return is_free(beyond(exit)); });
    return open;
}

std::optional<Edge> DigSite::open_new_exit() {
    for (std::size_t i = not_enclosed_.size(); i-- > 0;) {
        const Point at = not_enclosed_[i];
        bool enclosed = true;
        for (const Side side : all_sides) {
            if (!is_free(at + side)) continue;
            enclosed = false;
            if (block_at(at)->is_open(side)) continue;
            set_side({at, side}, true);
            return exits_.emplace_back(Edge{at, side});
        }
        if (enclosed && i + 1 == not_enclosed_.size()) {
            not_enclosed_.pop_back();
            remember([at](DigSite& site) { site.not_enclosed_.push_back(at); });
        }
    }
    return std::nullopt;
}

void DigSite::close_exits() {
    for (const Edge exit : exits()) set_side(exit, false);
    first_exit_ = exits_.size();
    remember([doors = level.doors](DigSite& site) { site.level.doors = doors; });
    std::erase_if(level.doors, [&](const Door& door) { return is_free(beyond(door.edge)); });
}

void DigSite::set_side(Edge edge, bool open) {
    Block& block = *block_at(edge.at);
    remember([block](DigSite& site) { *site.block_at(block.at) = block; });
    set_open(block, edge.side, open);
}

void DigSite::fasten(std::size_t door, Fastening fastening) {
    remember([door, before = level.doors[door].fastening](DigSite& site) {
        site.level.doors[door].fastening = before;
    });
    level.doors[door].fastening = fastening;
}

std::size_t DigSite::checkpoint() {
    // Most changes only add to the end of a list.
    undos_.emplace_back([blocks = level.blocks.size(), chambers = level.chambers.size(),
                         doors = level.doors.size(), stairs = level.stairs.size(), exits = exits_.size(),
                         first_exit = first_exit_, not_enclosed = not_enclosed_.size()](DigSite& site) {
        for (const Block& block : std::span(site.level.blocks).subspan(blocks)) site.index_.remove(block.at);
        site.level.blocks.resize(blocks);
        site.level.chambers.resize(chambers);
        site.level.doors.resize(doors);
        site.level.stairs.resize(stairs);
        site.exits_.resize(exits);
        site.first_exit_ = first_exit;
        site.not_enclosed_.resize(not_enclosed);
    });
    return undos_.size() - 1;
}

void DigSite::rewind(std::size_t checkpoint) {
    while (undos_.size() > checkpoint) {
        undos_.back()(*this);
        undos_.pop_back();
    }
}

void place_piece(DigSite& site, Edge exit, BlockKind piece, int face, StepDice& dice) {
    if (piece == BlockKind::chamber) return place_chamber(site, exit, face, dice);

    const Side ahead = exit.side;
    const Side left = turned(ahead, 3);
    const Side right = turned(ahead, 1);
    Block block{.at = beyond(exit), .rolled = face};
    set_open(block, opposite(ahead), true);
    set_open(block, ahead, piece == BlockKind::straight || piece == BlockKind::cross);
    for (const Side side : {left, right}) {
        set_open(block, side, piece == BlockKind::hammer || piece == BlockKind::cross);
    }
    if (piece == BlockKind::turn) {
        const bool to_left = dice.roll(phrase("which way it turns: 1-3 left, 4-6 right")) <= 3;
        set_open(block, to_left ? left : right, true);
        dice.note(to_left ? phrase("it turns left") : phrase("it turns right"));
    }

    for (const Side side : all_sides) {
        const std::optional<bool> open = site.forced_open({block.at, side});
        if (!open || *open == block.is_open(side)) continue;
        set_open(block, side, *open);
        dice.note(say(*open ? phrase("our rule, fit: it opens {} to meet an exit")
                            : phrase("our rule, fit: its {} side meets a wall and closes"),
                      phrase_for(side)));
    }
    site.place(block);
}

void hang_door(Level& level, Edge edge, StepDice& dice) {
    const bool inward = dice.roll(phrase("which way the door opens: 1-3 in, 4-6 out")) <= 3;
    level.doors.push_back({edge, inward ? Swing::in : Swing::out});
    dice.note(inward ? phrase("it opens inward") : phrase("it opens outward"));
}

}  // namespace rpgtool
