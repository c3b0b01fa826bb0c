#include "dungeon/dig.hpp"

#include <set>

#include "rng/keys.hpp"

// Digs a level an exit at a time, and then finishes it: closes exits, joins dead ends and places stairs.

namespace rpgtool {
namespace {

// Each step of each level has its own stream, so that a game can stop, undo or go on at any point.
constexpr std::uint64_t step_key = key_of("step");
constexpr std::uint64_t overrule_key = key_of("overrule");
constexpr std::uint64_t finish_key = key_of("finish");

std::int64_t area_of(Area size) {
    return std::int64_t{size.width} * size.height;
}

/// How many blocks a level gets when it is dug all at once.
std::int64_t blocks_wanted(const DungeonOptions& options) {
    if (options.blocks) return *options.blocks;
    if (options.size) return std::max<std::int64_t>(1, area_of(*options.size) * 6 / 10);
    return options.chambers ? 1 : 60;
}

[[noreturn]] void refuse_too_many_blocks() {
    fail_with(
        ErrorCode::over_limit,
        "this is over the limit of {} blocks on all levels together; ask for fewer blocks, steps or levels",
        grouped(max_blocks));
}

void check_chambers(const DungeonOptions& options) {
    if (options.chambers < 1) fail("ask for 1 or more chambers");
    if (options.steps || options.literal)
        fail("{} digs on until there are enough, which {} and {} do not; leave one out", setting("chambers"),
             setting("steps"), setting("literal"));
    if (std::ranges::count(options.pieces, BlockKind::chamber) == 0)
        fail("no face gives a chamber; put one in {}, or leave {} out", setting("pieces"),
             setting("chambers"));
    if (options.chambers > max_blocks / options.levels) refuse_too_many_blocks();
}

}  // namespace

void check_options(const DungeonOptions& options) {
    if (options.blocks && options.blocks < 1) {
        fail("a level has its entrance at least; ask for 1 or more blocks");
    }
    if (options.levels < 1 || options.steps.value_or(0) < 0) {
        fail("ask for 1 or more levels, and 0 or more steps");
    }
    if (options.chambers) check_chambers(options);
    if (options.size) {
        const auto [width, height] = *options.size;
        if (std::min(width, height) < 1 || std::max(width, height) > max_blocks) {
            fail_with(ErrorCode::over_limit,
                      "a size of {}x{} cannot be dug; make each side from 1 to the limit of {} blocks", width,
                      height, grouped(max_blocks));
        }
        if (options.blocks > area_of(*options.size)) {
            fail("{} blocks do not fit in {}x{}; ask for at most {} blocks, or a larger size",
                 *options.blocks, width, height, area_of(*options.size));
        }
    }
    const std::int64_t fewest =
        options.steps && !options.blocks ? *options.steps + std::int64_t{1} : blocks_wanted(options);
    if (fewest > max_blocks / options.levels) refuse_too_many_blocks();
}

Digger::Digger(const DungeonOptions& options, int number, Point entrance)
    : options_(options), site_(number, entrance, options.size) {
    site_.limit = options.blocks.value_or(max_blocks / options.levels);
}

Level Digger::level() const& {
    Level copy = site_.level;
    copy.exits = site_.exits();
    return copy;
}

Level Digger::level() && {
    site_.level.exits = site_.exits();
    return std::move(site_.level);
}

void Digger::explore(Edge exit, Rng& rng) {
    rng.select(stream_of(step_key, site_.level.number, ++steps_));
    StepDice dice(rng, solid_walls_);
    const Phrase side = phrase_for(exit.side);
    const int face = dice.roll(say("what lies {} of {}", side, position(exit.at)));
    const BlockKind piece = options_.pieces.at(static_cast<std::size_t>(face - 1));
    rng.note(say("{} of {}: {}", side, position(exit.at), phrase_for(piece)));
    place_piece(site_, exit, piece, face, dice);
}

void Digger::overrule(Edge exit, BlockKind piece, int face, Rng& rng) {
    rng.select(stream_of(overrule_key, site_.level.number, ++steps_));
    StepDice dice(rng, solid_walls_);
    rng.note(say("overruled: {}", phrase_for(piece)));
    place_piece(site_, exit, piece, face, dice);
}

bool Digger::explore_next(Rng& rng) {
    std::optional<Edge> exit = site_.oldest_exit();
    if (!exit && !options_.literal) {
        exit = site_.open_new_exit();
        if (exit)
            rng.note(say("our rule: no exit is left, so the {} side of {} opens", phrase_for(exit->side),
                         position(exit->at)));
    }
    if (exit) explore(*exit, rng);
    return exit.has_value();
}

void Digger::dig_for_chambers(int wanted, Rng& rng) {
    site_.limit = max_blocks / options_.levels;
    while (std::ssize(site_.level.chambers) < wanted) {
        if (site_.room() <= 0) refuse_too_many_blocks();
        if (explore_next(rng)) continue;
        fail("level {} fills its {} with {} of the {} chambers; ask for fewer, or a larger size",
             site_.level.number, setting("size"), site_.level.chambers.size(), wanted);
    }
}

void Digger::dig(Rng& rng) {
    const int own_limit = site_.limit;
    if (!options_.steps) site_.limit = static_cast<int>(blocks_wanted(options_));
    while (site_.room() > 0 && steps_ != options_.steps) {
        if (!explore_next(rng)) break;
    }
    if (options_.chambers) dig_for_chambers(*options_.chambers, rng);
    if (options_.steps && !options_.blocks && site_.room() == 0 && steps_ != options_.steps &&
        site_.oldest_exit()) {
        refuse_too_many_blocks();
    }
    if (!options_.steps) {
        close_exits(rng);
        if (!options_.literal) finish_dead_ends(rng);
    }
    site_.limit = own_limit;
    if (wants_stairs()) place_stairs(rng);
}

void Digger::close_exits(Rng& rng) {
    if (!site_.oldest_exit()) return;
    rng.note(phrase("our rule: there are blocks enough, so the exits left are closed"));
    site_.close_exits();
}

void Digger::finish_dead_ends(Rng& rng) {
    Level& level = site_.level;
    rng.select(stream_of(finish_key, level.number));
    std::set<Edge> doors;
    for (const Door& door : level.doors) doors.insert(reversed(door.edge));
    for (Block& block : std::span(level.blocks).subspan(1)) {
        if (block.kind != BlockKind::dead_end) continue;
        const Edge way_in{block.at,
                          *std::ranges::find_if(all_sides, [&](Side side) { return block.is_open(side); })};
        const Side ahead = opposite(way_in.side);
        if (Block* const next = site_.block_at(block.at + ahead);
            next != nullptr && next->at != level.entrance) {
            set_open(block, ahead, true);
            set_open(*next, way_in.side, true);
            rng.note(say("our rule: the dead end at {} breaks through to the {}", position(block.at),
                         phrase_for(ahead)));
        } else if (rng.roll(6, say("the dead end at {}: a chamber on 4-6", position(block.at))) >= 4) {
            block.kind = BlockKind::chamber;
            block.chamber =
                level.chambers.emplace_back(Chamber{static_cast<int>(level.chambers.size()) + 1, 1, 1}).id;
            rng.note(say("our rule: the dead end at {} becomes a chamber behind a door", position(block.at)));
            StepDice dice(rng, solid_walls_);
            if (!doors.contains(way_in)) hang_door(level, way_in, dice);
        } else {
            rng.note(say("the dead end at {} stays", position(block.at)));
        }
    }
}

void Digger::place_stairs(Rng& rng) {
    Level& level = site_.level;
    const std::vector<int> distances = walking_distances(level, site_.index());
    const auto merit = [&](std::size_t i) {
        return std::pair(i > 0 && level.blocks[i].kind == BlockKind::dead_end, distances[i]);
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < level.blocks.size(); ++i) {
        if (merit(i) > merit(best)) best = i;
    }
    level.stairs.push_back({level.blocks[best].at, level.number + 1});
    rng.note(say("our rule: stairs at {} lead down to level {}", position(level.blocks[best].at),
                 level.number + 1));
}

void dig_levels(const DungeonOptions& options, Rng& rng, const std::function<void(Digger&&)>& take) {
    check_options(options);
    Point entrance;
    for (int number = 1; number <= options.levels; ++number) {
        Digger digger(options, number, entrance);
        digger.dig(rng);
        entrance = stairs_down(digger.site().level).value_or(entrance);
        take(std::move(digger));
    }
}

std::vector<Level> dig_dungeon(const DungeonOptions& options, Rng& rng) {
    std::vector<Level> levels;
    dig_levels(options, rng, [&](Digger&& digger) { levels.push_back(std::move(digger).level()); });
    return levels;
}

}  // namespace rpgtool
