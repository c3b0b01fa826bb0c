#include "crawl/crawl.hpp"
#include "dungeon/level_graph.hpp"
#include "stock/floor_plan.hpp"

// What stocking or an adventure gives a crawl: rolled once, kept with its move, and put back when that is
// replayed.

namespace rpgtool {
namespace {

void list_locks(const Level& level, std::size_t first_door, Stocked& stocked) {
    for (std::size_t door = first_door; door < level.doors.size(); ++door) {
        const Fastening fastening = level.doors[door].fastening;
        if (fastening != Fastening::none) stocked.locks.push_back({level.number, door, fastening});
    }
}

// A save's plot is text that a person may edit. Each of these throws InputError if it speaks of what is not
// there.

void check_chamber(int chamber, const Level& level) {
    if (chamber < 1 || chamber > std::ssize(level.chambers))
        fail("the plot has a chamber {} that level {} lacks", chamber, level.number);
}

void check_numbers(std::vector<int> numbers, const Level& level) {
    std::ranges::sort(numbers);
    if (!std::ranges::equal(numbers, level.chambers, {}, {}, &Chamber::id))
        fail("the chambers of level {} are not numbered once each", level.number);
}

bool is_within(Box squares, Box blocks) {
    const auto fits = [](int start, int length, int first_block, int block_count) {
        const int first = first_block * squares_per_block;
        const int end = first + block_count * squares_per_block;
        return start >= first && start < end && length >= 1 && length <= end - start;
    };
    return fits(squares.x, squares.width, blocks.x, blocks.width) &&
           fits(squares.y, squares.height, blocks.y, blocks.height);
}

void check_villain(const Villain& villain) {
    const CardLayout& layout = villain.layout;
    const std::size_t items = layout.items.size();
    const auto is_an_item = [&](std::size_t item) { return item < items; };
    const bool counts_agree = std::max(layout.attribute_count, layout.derived_count) <= items &&
                              layout.number_count() <= items && villain.npc.texts.size() == items &&
                              villain.npc.numbers.size() == layout.number_count();
    if (!counts_agree || !std::ranges::all_of(layout.subtitle, is_an_item))
        fail("the villain's values do not match the sheet's items");
}

void check_plot(const LevelPlot& plot, const Level& level) {
    const LevelGraph ways(level);
    check_numbers(plot.numbers, level);
    for (const Door& door : level.doors) {
        if (!ways.is_dug(door.edge.at) || !ways.block_at(door.edge.at).chamber)
            fail("a door hangs in no chamber");
    }
    for (const KeyOrClue& opener : plot.openers) {
        check_chamber(opener.chamber, level);
        const Door* const door = ways.is_dug(opener.door.at) ? ways.door_at(opener.door) : nullptr;
        if (door == nullptr || door->edge != opener.door) fail("a key or a clue has no door");
    }
    for (const Furniture& piece : plot.furniture) {
        check_chamber(piece.chamber, level);
        if (!is_within(piece.squares, ways.box_of(piece.chamber)))
            fail("some furniture is outside its chamber");
    }
}

void check_plot(const Plot& plot, const std::vector<const Level*>& levels) {
    const auto check = [&](const ChamberAt& place) {
        if (place.level < 1 || place.level > std::ssize(levels))
            fail("the plot has a level {} that was never dug", place.level);
        check_chamber(place.chamber, *levels[static_cast<std::size_t>(place.level - 1)]);
    };
    check(plot.finale);
    for (const Faction& faction : plot.factions) std::ranges::for_each(faction.chambers, check);
    for (const Rumour& rumour : plot.rumours) {
        if (rumour.about) check(*rumour.about);
    }
    check_villain(plot.villain);
}

}  // namespace

Stocked Crawl::roll_stock(MoveKind action, std::size_t doors_before, CrawlDice dice) {
    if (dice.builder != nullptr && action == MoveKind::whole)
        return roll_adventure(*dice.builder, dice.stocking);
    if (dice.stocker == nullptr) return {};
    Stocked stocked;
    if (moves_.empty()) stocked.scenery = dice.stocker->scenery();
    const auto stock_floor = [&](Floor& floor) {
        Level& level = floor.digger.site().level;
        const int newest = floor.contents.empty() ? 0 : floor.contents.rbegin()->first;
        const LevelContents* const above = &floor == floors_.data() ? nullptr : &(&floor - 1)->contents;
        dice.stocker->stock(level, floor.contents, doors_before, dice.stocking, above);
        for (auto room = floor.contents.upper_bound(newest); room != floor.contents.end(); ++room) {
            stocked.rooms.push_back({level.number, room->first, room->second});
        }
        list_locks(level, doors_before, stocked);
    };
    if (action == MoveKind::explore || action == MoveKind::piece) stock_floor(floors_[here_]);
    if (action == MoveKind::whole) std::ranges::for_each(floors_, stock_floor);

    // An explored dungeon is named when its first chamber is found.
    if (!title_ && (action == MoveKind::whole || !stocked.rooms.empty())) {
        stocked.title = dice.stocker->title(dice.stocking);
        title_ = stocked.title;
    }
    return stocked;
}

void Crawl::restock(const Stocked& stocked) {
    const auto floor_of = [&](int level) -> Floor& {
        if (level < 1 || level > std::ssize(floors_)) fail("level {} is stocked and was never dug", level);
        return floors_[static_cast<std::size_t>(level - 1)];
    };
    if (stocked.title) title_ = stocked.title;
    if (stocked.adventure) take_plot(*stocked.adventure);
    for (const Stocked::Room& room : stocked.rooms) {
        Floor& floor = floor_of(room.level);
        if (room.chamber < 1 || room.chamber > std::ssize(floor.digger.site().level.chambers)) {
            fail("chamber {} is stocked and was never dug", room.chamber);
        }
        floor.contents[room.chamber] = room.contents;
    }
    for (const Stocked::RerolledLevel& rerolled : stocked.rerolled_levels) {
        Floor& floor = floor_of(rerolled.level);
        check_plot(rerolled.plot, floor.digger.site().level);
        floor.plot = rerolled.plot;
    }
    for (const Stocked::Lock& lock : stocked.locks) {
        DigSite& its_site = floor_of(lock.level).digger.site();
        if (lock.door >= its_site.level.doors.size())
            fail("door {} is fastened and was never hung", lock.door);
        its_site.fasten(lock.door, lock.fastening);
    }
}

Stocked Crawl::roll_adventure(AdventureBuilder& builder, Rng& rng) {
    Dungeon written = dungeon();
    builder.write(written, rng);

    Stocked stocked{.title = written.title,
                    .scenery = written.levels.front().scenery,
                    .adventure = std::make_shared<Stocked::Adventure>()};
    stocked.adventure->plot = std::move(*written.plot);
    for (std::size_t i = 0; i < floors_.size(); ++i) {
        KeyedLevel& level = written.levels[i];
        for (auto& [chamber, contents] : level.contents)
            stocked.rooms.push_back({level.number, chamber, std::move(contents)});
        list_locks(level, 0, stocked);
        const std::span hung = std::span(level.doors).subspan(floors_[i].digger.site().level.doors.size());
        stocked.adventure->levels.push_back({{hung.begin(), hung.end()}, std::move(level.plot)});
    }
    restock(stocked);
    return stocked;
}

void Crawl::take_plot(const Stocked::Adventure& adventure) {
    if (!moves_.empty() || adventure.levels.size() != floors_.size())
        fail("the adventure is not for these levels");
    for (std::size_t i = 0; i < floors_.size(); ++i) {
        Level& level = floors_[i].digger.site().level;
        std::ranges::copy(adventure.levels[i].hung, std::back_inserter(level.doors));
        check_plot(adventure.levels[i].plot, level);
        floors_[i].plot = adventure.levels[i].plot;
    }
    check_plot(adventure.plot, layouts());
}

void Crawl::revise(const Dungeon& revised) {
    Move move{MoveKind::reroll};
    if (revised.title != title_) move.stocked.title = revised.title;
    for (std::size_t i = 0; i < floors_.size(); ++i) {
        const KeyedLevel& level = revised.levels.at(i);
        const std::size_t rooms_before = move.stocked.rooms.size();
        for (const auto& [chamber, contents] : level.contents) {
            if (contents.rerolls > floors_[i].contents[chamber].rerolls)
                move.stocked.rooms.push_back({level.number, chamber, contents});
        }
        if (plot() == nullptr || move.stocked.rooms.size() == rooms_before) continue;
        move.stocked.rerolled_levels.push_back({Stocked::PlottedLevel{{}, level.plot}, level.number});
    }
    if (move.stocked.title || !move.stocked.rooms.empty()) replay(std::move(move));
}

}  // namespace rpgtool
