#include "dungeon/game.hpp"

#include <algorithm>
#include <utility>

namespace rpgtool {
namespace {

/// Stairs turn up in the first dead end that is at least this many blocks' walk from the entrance.
constexpr int nearest_stairs = 4;

/// Keeps the faces that a move rolls.
class Keeping final : public Rng {
public:
    Keeping(Rng& source, std::string& faces) : source_(source), faces_(faces) {}

    void note(Words what_followed) override { source_.note(what_followed); }
    void select(Stream stream) override { source_.select(stream); }

private:
    int face(int sides, Words purpose) override {
        const int shown = source_.roll(sides, purpose);
        faces_ += static_cast<char>('0' + shown);
        return shown;
    }

    Rng& source_;
    std::string& faces_;
};

/// Gives the kept faces again.
class Replaying final : public Rng {
public:
    explicit Replaying(std::string_view faces) : faces_(faces) {}

    [[nodiscard]] bool is_spent() const { return faces_.empty(); }

private:
    int face(int /*sides*/, Words /*purpose*/) override {
        if (faces_.empty() || faces_.front() < '1' || faces_.front() > '6') {
            fail("a move lacks some of its dice");
        }
        const int shown = faces_.front() - '0';
        faces_.remove_prefix(1);
        return shown;
    }

    std::string_view faces_;
};

}  // namespace

Game::Game(const DungeonOptions& options, std::vector<Move> moves)
    : options_(options), moves_(std::move(moves)) {
    if (options.levels > max_game_levels) {
        fail("a game that is explored or saved has a limit of {} levels; ask for fewer",
             grouped(max_game_levels));
    }
    // Exploring has no number of blocks to reach unless one is given, just as with steps.
    DungeonOptions explored = options;
    explored.steps = options.steps.value_or(0);
    check_options(explored);
    replay(Replay::all);
}

void Game::replay(Replay mode) {
    const std::size_t count = moves_.size();
    bool overruling = mode == Replay::overruling;
    diggers_.clear();
    keys_.clear();
    title_.reset();
    here_ = 0;
    party_ = {};
    // A step that a later `piece` overrules is left out, and the `piece` takes it instead.
    std::vector<bool> left_out(count);
    for (std::size_t i = count; i-- > 0;) {
        if (moves_[i].action == Action::note) continue;
        left_out[i] = std::exchange(overruling, moves_[i].action == Action::piece);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Move& move = moves_[i];
        if (left_out[i] && i > 0 && (move.action == Action::explore || move.action == Action::piece)) {
            party_ = beyond(exit_numbered(move.action == Action::piece ? overruled(i).exit : move.exit));
            continue;
        }
        Replaying dice(move.dice);
        apply(move, i, dice);
        if (!dice.is_spent()) fail("a move has more dice than it needs");
        record(move.stocked);
    }
}

const Move& Game::overruled(std::size_t count) const {
    while (count > 0 &&
           (moves_[count - 1].action == Action::note || moves_[count - 1].action == Action::piece)) {
        --count;
    }
    if (count == 0 || moves_[count - 1].action != Action::explore || moves_[count - 1].dice.empty()) {
        fail("there is no piece to overrule; explore an exit first");
    }
    return moves_[count - 1];
}

Edge Game::exit_numbered(int number) const {
    const std::vector<Edge> exits = diggers_[here_].site().exits();
    if (exits.empty()) fail("no exit is open; 'dig' opens one");
    if (number < 1 || number > std::ssize(exits)) {
        fail("there is no exit {}; choose from 1 to {}", number, exits.size());
    }
    return exits[static_cast<std::size_t>(number - 1)];
}

Move& Game::play(Move move, GameDice dice) {
    if (move.action == Action::piece) (void)overruled(moves_.size());
    try {
        if (move.action == Action::piece) replay(Replay::overruling);
        const std::size_t doors = diggers_.empty() ? 0 : diggers_[here_].site().level.doors.size();
        Keeping keeping(dice.layout, move.dice);
        apply(move, moves_.size(), keeping);
        if (dice.stocker != nullptr) move.stocked = roll_stock(move, doors, dice);
        record(move.stocked);
    } catch (const InputError&) {
        replay(Replay::all);
        throw;
    }
    return moves_.emplace_back(std::move(move));
}

Move Game::undo() {
    if (moves_.size() <= 1) fail("there is nothing to undo");
    Move last = std::move(moves_.back());
    moves_.pop_back();
    replay(Replay::all);
    return last;
}

void Game::apply(const Move& move, std::size_t position, Rng& rng) {
    if ((position == 0) != (move.action == Action::start || move.action == Action::whole)) {
        fail("a game starts once, with its first move");
    }
    switch (move.action) {
        case Action::start:
            diggers_.emplace_back(options_, 1, Point{});
            settle(rng);
            break;
        case Action::whole:
            dig_levels(options_, rng, [&](Digger&& digger) { diggers_.push_back(std::move(digger)); });
            break;
        case Action::explore: step(move, move, rng); break;
        case Action::piece: step(overruled(position), move, rng); break;
        case Action::dig: dig_exit(rng); break;
        case Action::note: keys_[here_].notes.push_back({party_, move.text}); break;
        case Action::down: take_stairs(static_cast<int>(here_) + 2, rng); break;
        case Action::up: take_stairs(static_cast<int>(here_), rng); break;
    }
    keys_.resize(diggers_.size());
}

void Game::step(const Move& rolled, const Move& move, Rng& rng) {
    Digger& digger = diggers_[here_];
    check_room();
    const Edge exit = exit_numbered(rolled.exit);
    move.action == Action::piece
        ? digger.overrule(exit, move.piece, std::clamp(rolled.dice.front() - '0', 1, 6), rng)
        : digger.explore(exit, rng);
    party_ = beyond(exit);
    Level& level = digger.site().level;
    for (Door& door : level.doors) {
        if (door.edge == exit && door.fastening == Fastening::secret) {
            door.fastening = Fastening::none;  // The party has found it.
        }
    }
    if (digger.wants_stairs() && level.blocks.back().kind == BlockKind::dead_end &&
        walking_distances(level, digger.site().index()).back() >= nearest_stairs) {
        digger.place_stairs(rng);
    }
    settle(rng);
}

void Game::check_room() const {
    const Site& site = diggers_[here_].site();
    if (is_level_full()) {
        fail("this level has all the {} blocks that it may have; there is no more to explore", site.limit);
    }
}

void Game::settle(Rng& rng) {
    Digger& digger = diggers_[here_];
    if (digger.site().room() == 0) digger.close_exits(rng);
    if (digger.wants_stairs() && !digger.site().oldest_exit()) digger.place_stairs(rng);
}

void Game::dig_exit(Rng& rng) {
    check_room();
    const std::optional<Edge> exit = diggers_[here_].site().open_new_exit();
    if (!exit) fail("no wall has free rock behind it; explore an exit that is open");
    party_ = exit->at;
    rng.note(say("the {} side of {} opens", phrase_for(exit->side), position(exit->at)));
}

void Game::take_stairs(int to, Rng& rng) {
    const std::vector<Stair>& stairs = diggers_[here_].site().level.stairs;
    const auto found = std::ranges::find(stairs, to, &Stair::to);
    if (to < 1 || to > options_.levels) {
        fail("there is no level {}; this dungeon's go from 1 to {}", to, options_.levels);
    }
    if (found == stairs.end()) fail("no stairs down have been found yet; explore further");
    party_ = found->at;
    here_ = static_cast<std::size_t>(to - 1);
    if (here_ < diggers_.size()) return;
    diggers_.emplace_back(options_, to, party_);
    settle(rng);
}

Stocked Game::roll_stock(const Move& move, std::size_t doors_before, GameDice dice) const {
    Stocked stocked;
    const auto stock_level = [&](std::size_t index) {
        KeyedLevel level = keyed(index);
        dice.stocker->stock(level, doors_before, dice.stocking);
        for (auto& [chamber, contents] : level.contents) {
            if (!keys_[index].contents.contains(chamber)) {
                stocked.rooms.push_back({level.number, chamber, std::move(contents)});
            }
        }
        for (std::size_t door = doors_before; door < level.doors.size(); ++door) {
            if (level.doors[door].fastening != Fastening::none) {
                stocked.locks.push_back({level.number, door, level.doors[door].fastening});
            }
        }
    };
    if (move.action == Action::explore || move.action == Action::piece) stock_level(here_);
    for (std::size_t index = 0; move.action == Action::whole && index < diggers_.size(); ++index) {
        stock_level(index);
    }
    // An explored dungeon is named when its first chamber is found.
    if (!title_ && (move.action == Action::whole || !stocked.rooms.empty())) {
        stocked.title = dice.stocker->title(dice.stocking);
    }
    return stocked;
}

void Game::record(const Stocked& stocked) {
    const auto level_of = [&](int number) -> Level& {
        if (number < 1 || number > std::ssize(diggers_)) {
            fail("level {} is stocked and was never dug", number);
        }
        return diggers_[static_cast<std::size_t>(number - 1)].site().level;
    };
    if (stocked.title) title_ = stocked.title;
    for (const Stocked::Room& room : stocked.rooms) {
        if (room.chamber < 1 || room.chamber > std::ssize(level_of(room.level).chambers)) {
            fail("chamber {} is stocked and was never dug", room.chamber);
        }
        keys_[static_cast<std::size_t>(room.level - 1)].contents[room.chamber] = room.contents;
    }
    for (const Stocked::Lock& lock : stocked.locks) {
        if (lock.door >= level_of(lock.level).doors.size()) {
            fail("door {} is fastened and was never hung", lock.door);
        }
        level_of(lock.level).doors[lock.door].fastening = lock.fastening;
    }
}

KeyedLevel Game::keyed(std::size_t level) const {
    return {diggers_[level].level(), keys_[level].contents, keys_[level].notes};
}

Dungeon Game::dungeon() const {
    Dungeon whole{title_, {}};
    for (std::size_t level = 0; level < diggers_.size(); ++level) whole.levels.push_back(keyed(level));
    return whole;
}

}  // namespace rpgtool
