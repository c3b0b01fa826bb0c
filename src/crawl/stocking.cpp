#include "campaign/clocks.hpp"
#include "crawl/crawl.hpp"
#include "dungeon/level_graph.hpp"
#include "stock/floor_plan.hpp"
#include "stock/passages.hpp"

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

void check_encounter(const Encounter& encounter) {
    for (const Foe& foe : encounter.foes) {
        const bool has_a_count = foe.count >= 1 && foe.count <= static_cast<int>(max_fighters);
        if (!has_a_count || foe.dead < 0 || foe.dead > foe.count || (encounter.odds && !foe.numbers))
            fail("the count or the numbers of '{}' are wrong", shortened(foe.name));
    }
}

void check_character(const CastMember& character) {
    const CardLayout& layout = character.layout;
    const std::size_t items = layout.items.size();
    const auto is_an_item = [&](std::size_t item) { return item < items; };
    const bool counts_agree = std::max(layout.attribute_count, layout.derived_count) <= items &&
                              layout.number_count() <= items && character.npc.texts.size() == items &&
                              character.npc.numbers.size() == layout.number_count();
    if (!counts_agree || !std::ranges::all_of(layout.subtitle, is_an_item))
        fail("the values of '{}' do not match the sheet's items", shortened(character.npc.name));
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
    for (const Wanderer& wanderer : plot.wanderers) check_encounter(wanderer.encounter);
    for (const Passage& passage : plot.passages) {
        if (!ways.is_dug(passage.at) || ways.block_at(passage.at).chamber)
            fail("a fork or a dead end is in no passage");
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
    check_character(plot.villain);
    if (plot.clock && (plot.clock->size < 1 || plot.clock->size > max_clock_size))
        fail("the plot's clock has no size");
    if (plot.town) std::ranges::for_each(plot.town->people, check_character);
}

/// Null if there is no such place. It is as const as the floors are.
auto encounter_among(auto& floors, EncounterAt at)
    -> decltype(&floors.front().plot.wanderers.front().encounter) {
    if (at.level < 1 || at.level > std::ssize(floors)) return nullptr;
    auto& floor = floors[static_cast<std::size_t>(at.level - 1)];
    if (at.wanderer >= 1 && at.wanderer <= std::ssize(floor.plot.wanderers))
        return &floor.plot.wanderers[static_cast<std::size_t>(at.wanderer - 1)].encounter;
    const auto found = floor.contents.find(at.chamber);
    return found != floor.contents.end() ? &found->second.encounter : nullptr;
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
        check_encounter(room.contents.encounter);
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
    if (!plot_ || (!stocked.adventure && stocked.rooms.empty())) return;
    if (stocked.fitted_to) plot_->fitted_to = stocked.fitted_to;
    // Format 2 lists none.
    for (Floor& floor : floors_) {
        if (floor.plot.passages.empty()) floor.plot.passages = forks_and_dead_ends(floor.digger.site().level);
    }
}

const Encounter* Crawl::encounter_at(EncounterAt at) const {
    return encounter_among(floors_, at);
}

void Crawl::mark_dead(const Move& move) {
    Encounter* const found = encounter_among(floors_, move.at);
    if (found == nullptr || found->foes.size() != move.dead.size())
        fail("a fight has foes that are not there");
    Encounter after = *found;
    for (std::size_t kind = 0; kind < move.dead.size(); ++kind) after.foes[kind].dead = move.dead[kind];
    check_encounter(after);
    *found = std::move(after);
}

void Crawl::mark_taken(const Move& move) {
    const auto found = floors_[here_].contents.find(move.at.chamber);
    if (found == floors_[here_].contents.end() || !found->second.treasure)
        fail("there is no treasure here to take");
    found->second.taken_by = move.text;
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
    plot_ = adventure.plot;
}

void Crawl::revise(const Dungeon& revised, Foes foes) {
    Move move{MoveKind::reroll};
    const bool is_refitted = foes == Foes::fitted_afresh && revised.plot;
    if (is_refitted) move.stocked.fitted_to = revised.plot->fitted_to;
    if (revised.title != title_) move.stocked.title = revised.title;
    for (std::size_t i = 0; i < floors_.size(); ++i) {
        const KeyedLevel& level = revised.levels.at(i);
        const std::size_t rooms_before = move.stocked.rooms.size();
        for (const auto& [chamber, contents] : level.contents) {
            if ((is_refitted && contents.threat) || contents.rerolls > floors_[i].contents[chamber].rerolls)
                move.stocked.rooms.push_back({level.number, chamber, contents});
        }
        if (!plot_ || (!is_refitted && move.stocked.rooms.size() == rooms_before)) continue;
        move.stocked.rerolled_levels.push_back({Stocked::PlottedLevel{{}, level.plot}, level.number});
    }
    if (move.stocked.title || !move.stocked.rooms.empty()) replay(std::move(move));
}

}  // namespace rpgtool
