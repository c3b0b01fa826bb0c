#include "game/game.hpp"

// What each move does to a game. Undoing and replaying them is in history.cpp.

namespace rpgtool {
namespace {

/// Stairs turn up in the first dead end that is at least this many blocks' walk from the entrance.
constexpr int nearest_stairs = 4;

Edge numbered(const std::vector<Edge>& exits, int number) {
    if (exits.empty()) fail("no exit is open; 'dig' opens one");
    if (number < 1 || number > std::ssize(exits)) {
        fail("there is no exit {}; choose from 1 to {}", number, exits.size());
    }
    return exits[static_cast<std::size_t>(number - 1)];
}

}  // namespace

Game::Game(const DungeonOptions& options, std::vector<Move> moves) : options_(options) {
    if (options.levels > max_game_levels) {
        fail("a game that is explored or saved has a limit of {} levels; ask for fewer",
             grouped(max_game_levels));
    }
    // Exploring has no number of blocks to reach unless one is given, just as with steps.
    DungeonOptions explored = options;
    if (!options.chambers) explored.steps = options.steps.value_or(0);
    check_options(explored);
    for (Move& move : moves) replay(std::move(move));
}

void Game::apply(const Move& move, Rng& rng) {
    switch (move.action) {
        case Action::start:
            floors_.push_back({Digger(options_, 1, {})});
            settle(rng);
            break;
        case Action::whole:
            dig_levels(options_, rng, [&](Digger&& digger) { floors_.push_back({std::move(digger)}); });
            break;
        case Action::explore:
        case Action::piece: step(move, rng); break;
        case Action::dig: dig_exit(rng); break;
        case Action::note: break;
        case Action::down: take_stairs(site().level.number + 1, rng); break;
        case Action::up: take_stairs(site().level.number - 1, rng); break;
    }
}

void Game::step(const Move& move, Rng& rng) {
    Digger& digger = floors_[here_].digger;
    check_room();
    const Move& rolled = move.action == Action::piece ? overruled() : move;
    const Edge exit = exit_numbered(rolled.exit);
    if (move.action == Action::piece) {
        digger.overrule(exit, move.piece, rolled.dice.front() - '0', rng);
    } else {
        digger.explore(exit, rng);
    }
    party_ = beyond(exit);

    const Level& level = site().level;
    for (std::size_t door = 0; door < level.doors.size(); ++door) {
        const bool is_found =
            level.doors[door].edge == exit && level.doors[door].fastening == Fastening::secret;
        if (is_found) digger.site().fasten(door, Fastening::none);
    }
    if (digger.wants_stairs() && level.blocks.back().kind == BlockKind::dead_end &&
        walking_distances(level, digger.site().index()).back() >= nearest_stairs) {
        digger.place_stairs(rng);
    }
    settle(rng);
}

void Game::check_room() const {
    if (is_level_full()) {
        fail("this level has all the {} blocks that it may have; there is no more to explore", site().limit);
    }
}

void Game::settle(Rng& rng) {
    Digger& digger = floors_[here_].digger;
    if (digger.site().room() == 0) digger.close_exits(rng);
    if (!digger.site().oldest_exit() && digger.wants_stairs()) digger.place_stairs(rng);
}

void Game::dig_exit(Rng& rng) {
    check_room();
    const std::optional<Edge> exit = floors_[here_].digger.site().open_new_exit();
    if (!exit) fail("no wall has free rock behind it; explore an exit that is open");
    party_ = exit->at;
    rng.note(say("the {} side of {} opens", phrase_for(exit->side), position(exit->at)));
}

void Game::take_stairs(int to, Rng& rng) {
    const std::vector<Stair>& stairs = site().level.stairs;
    const auto found = std::ranges::find(stairs, to, &Stair::to);
    if (to < 1 || to > options_.levels) {
        fail("there is no level {}; this dungeon's go from 1 to {}", to, options_.levels);
    }
    if (found == stairs.end()) fail("no stairs down have been found yet; explore further");
    party_ = found->at;
    here_ = static_cast<std::size_t>(to - 1);
    if (here_ < floors_.size()) return;
    floors_.push_back({Digger(options_, to, party_)});
    settle(rng);
}

Stocked Game::roll_stock(Action action, std::size_t doors_before, GameDice dice) {
    Stocked stocked;
    const auto stock_floor = [&](Floor& floor) {
        Level& level = floor.digger.site().level;
        const int newest = floor.contents.empty() ? 0 : floor.contents.rbegin()->first;
        const LevelContents* const above = &floor == floors_.data() ? nullptr : &(&floor - 1)->contents;
        dice.stocker->stock(level, floor.contents, doors_before, dice.stocking, above);
        for (auto room = floor.contents.upper_bound(newest); room != floor.contents.end(); ++room) {
            stocked.rooms.push_back({level.number, room->first, room->second});
        }
        for (std::size_t door = doors_before; door < level.doors.size(); ++door) {
            const Fastening fastening = level.doors[door].fastening;
            if (fastening != Fastening::none) stocked.locks.push_back({level.number, door, fastening});
        }
    };
    if (action == Action::explore || action == Action::piece) stock_floor(floors_[here_]);
    if (action == Action::whole) std::ranges::for_each(floors_, stock_floor);

    // An explored dungeon is named when its first chamber is found.
    if (!title_ && (action == Action::whole || !stocked.rooms.empty())) {
        stocked.title = dice.stocker->title(dice.stocking);
        title_ = stocked.title;
    }
    return stocked;
}

void Game::restock(const Stocked& stocked) {
    const auto floor_of = [&](int level) -> Floor& {
        if (level < 1 || level > std::ssize(floors_)) fail("level {} is stocked and was never dug", level);
        return floors_[static_cast<std::size_t>(level - 1)];
    };
    if (stocked.title) title_ = stocked.title;
    for (const Stocked::Room& room : stocked.rooms) {
        Floor& floor = floor_of(room.level);
        if (room.chamber < 1 || room.chamber > std::ssize(floor.digger.site().level.chambers)) {
            fail("chamber {} is stocked and was never dug", room.chamber);
        }
        floor.contents[room.chamber] = room.contents;
    }
    for (const Stocked::Lock& lock : stocked.locks) {
        Site& its_site = floor_of(lock.level).digger.site();
        if (lock.door >= its_site.level.doors.size())
            fail("door {} is fastened and was never hung", lock.door);
        its_site.fasten(lock.door, lock.fastening);
    }
}

Dungeon Game::dungeon() const {
    Dungeon whole{title_, {}};
    for (const Floor& floor : floors_) whole.levels.push_back(keyed(floor));
    return whole;
}

std::vector<const Level*> Game::layouts() const {
    std::vector<const Level*> levels;
    levels.reserve(floors_.size());
    for (const Floor& floor : floors_) levels.push_back(&floor.digger.site().level);
    return levels;
}

KeyedLevel Game::map(View view) const {
    const Floor& floor = floors_[here_];
    if (view == View::player) return player_view(floor.digger.level());
    return {floor.digger.level(), {}, floor.notes};
}

Edge Game::exit_numbered(int number, View view) const {
    return numbered(view == View::gm ? site().exits() : map(view).exits, number);
}

int Game::true_exit_number(int number, View view) const {
    if (view == View::gm) return number;
    check_room();
    const std::vector<Edge> all = site().exits();
    return static_cast<int>(std::ranges::find(all, exit_numbered(number, view)) - all.begin()) + 1;
}

}  // namespace rpgtool
