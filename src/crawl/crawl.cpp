#include "crawl/crawl.hpp"

// What each move does to a crawl. Undoing and replaying them is in moves.cpp.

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

Crawl::Crawl(const DungeonOptions& options, std::vector<Move> moves) : options_(options) {
    if (options.levels > max_crawl_levels) {
        fail_with(ErrorCode::over_limit,
                  "a game that is explored or saved has a limit of {} levels; ask for fewer",
                  grouped(max_crawl_levels));
    }
    // Exploring has no number of blocks to reach unless one is given, just as with steps.
    DungeonOptions stepwise = options;
    if (!options.chambers) stepwise.steps = options.steps.value_or(0);
    check_options(stepwise);
    for (Move& move : moves) replay(std::move(move));
}

void Crawl::apply(const Move& move, Rng& rng) {
    switch (move.action) {
        case MoveKind::start:
            floors_.push_back({Digger(options_, 1, {})});
            settle(rng);
            break;
        case MoveKind::whole:
            dig_levels(options_, rng, [&](Digger&& digger) { floors_.push_back({std::move(digger)}); });
            break;
        case MoveKind::explore:
        case MoveKind::piece: step(move, rng); break;
        case MoveKind::dig: dig_exit(rng); break;
        case MoveKind::note:
        case MoveKind::reroll: break;
        case MoveKind::fight: mark_dead(move); break;
        case MoveKind::take: mark_taken(move); break;
        case MoveKind::down: take_stairs(site().level.number + 1, rng); break;
        case MoveKind::up: take_stairs(site().level.number - 1, rng); break;
        case MoveKind::enter: enter(); break;
        case MoveKind::walk: walk(move.text); break;
        case MoveKind::search:
        case MoveKind::unlock: open(move.opened); break;
    }
    if (is_being_walked() && move.action != MoveKind::note) look_round();
}

void Crawl::step(const Move& move, Rng& rng) {
    Digger& digger = floors_[here_].digger;
    check_room();
    const Move& rolled = move.action == MoveKind::piece ? overruled() : move;
    const Edge exit = exit_numbered(rolled.exit);
    if (move.action == MoveKind::piece) {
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

void Crawl::check_room() const {
    if (is_level_full()) {
        fail("this level has all the {} blocks that it may have; there is no more to explore", site().limit);
    }
}

void Crawl::settle(Rng& rng) {
    Digger& digger = floors_[here_].digger;
    if (digger.site().room() == 0) digger.close_exits(rng);
    if (!digger.site().oldest_exit() && digger.wants_stairs()) digger.place_stairs(rng);
}

void Crawl::dig_exit(Rng& rng) {
    check_room();
    const std::optional<Edge> exit = floors_[here_].digger.site().open_new_exit();
    if (!exit) fail("no wall has free rock behind it; explore an exit that is open");
    party_ = exit->at;
    rng.note(say("the {} side of {} opens", phrase_for(exit->side), position(exit->at)));
}

void Crawl::take_stairs(int to, Rng& rng) {
    const std::vector<Stair>& stairs = site().level.stairs;
    const auto found = std::ranges::find(stairs, to, &Stair::to);
    if (to < 1) fail("there is no level 0, as this is the top one; 'quit' leaves the dungeon");
    if (to > options_.levels)
        fail("there is no level {}; this dungeon's go from 1 to {}", to, options_.levels);
    if (found == stairs.end() || (is_being_walked() && !floors_[here_].explored.seen.contains(found->at)))
        fail("no stairs down have been found yet; explore further");
    party_ = found->at;
    here_ = static_cast<std::size_t>(to - 1);
    if (here_ < floors_.size()) return;
    floors_.push_back({Digger(options_, to, party_)});
    settle(rng);
}

KeyedLevel Crawl::without_contents(const Floor& floor) const {
    KeyedLevel level{floor.digger.level(), {}, floor.notes, true, floor.plot, floor.explored};
    if (is_being_walked() && &floor == &floors_[here_]) level.explored.party = party_;
    if (!moves_.empty()) level.scenery = moves_.front().stocked.scenery;
    return level;
}

KeyedLevel Crawl::keyed(const Floor& floor) const {
    KeyedLevel level = without_contents(floor);
    level.contents = floor.contents;
    return level;
}

Dungeon Crawl::dungeon() const {
    Dungeon whole{title_, {}, plot_};
    if (is_being_walked()) whole.party = {site().level.number, party_};
    for (const Floor& floor : floors_) whole.levels.push_back(keyed(floor));
    return whole;
}

std::vector<const Level*> Crawl::layouts() const {
    std::vector<const Level*> levels;
    levels.reserve(floors_.size());
    for (const Floor& floor : floors_) levels.push_back(&floor.digger.site().level);
    return levels;
}

KeyedLevel Crawl::map(View view) const {
    KeyedLevel level = without_contents(floors_[here_]);
    return view == View::player ? player_view(level) : level;
}

std::pair<int, int> Crawl::level_and_chamber() const {
    const Level& level = site().level;
    const int chamber = level.blocks[site().index().find(party_).value_or(0)].chamber.value_or(0);
    const std::vector<int>& numbers = floors_[here_].plot.numbers;
    return {level.number,
            chamber == 0 || numbers.empty() ? chamber : numbers[static_cast<std::size_t>(chamber - 1)]};
}

KeyedLevel Crawl::around_party() const {
    const Floor& floor = floors_[here_];
    const Level& level = site().level;
    const std::optional<int> chamber = level.blocks[site().index().find(party_).value_or(0)].chamber;
    const int reach = chamber ? chamber_of(level, *chamber).size : 1;
    KeyedLevel around =
        cropped(map(View::gm), {party_.x - reach, party_.y - reach, 2 * reach + 1, 2 * reach + 1});
    if (const auto found = floor.contents.find(chamber.value_or(0)); found != floor.contents.end())
        around.contents.insert(*found);
    return around;
}

Edge Crawl::exit_numbered(int number, View view) const {
    return numbered(view == View::gm ? site().exits() : map(view).exits, number);
}

int Crawl::true_exit_number(int number, View view) const {
    if (view == View::gm) return number;
    check_room();
    const std::vector<Edge> all = site().exits();
    return static_cast<int>(std::ranges::find(all, exit_numbered(number, view)) - all.begin()) + 1;
}

// What the moves of a walk do. Which of them a command makes is for the Pathfinder to say.

void Crawl::enter() {
    if (is_being_walked()) fail("the party has entered already");
    here_ = 0;
    party_ = site().level.entrance;
    look_round();
}

void Crawl::walk(std::string_view way) {
    DigSite& ground = floors_[here_].digger.site();
    for (const char letter : way) {
        const Side side = value_named<Side>({&letter, 1}, phrase("way"));
        if (!ground.block_at(party_)->is_open(side) || ground.block_at(party_ + side) == nullptr)
            fail("a walk goes through a wall");
        party_ = party_ + side;
        if (is_being_walked()) look_round();
    }
}

void Crawl::open(const std::vector<std::size_t>& doors) {
    for (const std::size_t door : doors) {
        if (door >= site().level.doors.size()) fail("door {} is opened and was never hung", door);
        const Edge edge = site().level.doors[door].edge;
        if (floors_[here_].explored.opened.insert(edge).second) openings_.push_back({here_, edge});
    }
}

void Crawl::look_round() {
    Floor& floor = floors_[here_];
    DigSite& ground = floor.digger.site();
    const std::optional<int> chamber = ground.block_at(party_)->chamber;
    for (std::vector ahead{party_}; !ahead.empty();) {
        const Point at = ahead.back();
        ahead.pop_back();
        if (!floor.explored.seen.insert(at).second) continue;
        sightings_.push_back({here_, at});
        for (const Side side : all_sides) {
            const Block* const next = ground.block_at(at + side);
            if (chamber && next != nullptr && next->chamber == chamber) ahead.push_back(next->at);
        }
    }
}

}  // namespace rpgtool
