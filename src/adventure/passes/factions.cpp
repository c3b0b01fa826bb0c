#include <algorithm>

#include "adventure/passes.hpp"

// Two factions: what each wants and thinks, and the chambers that it holds.

namespace rpgtool {
namespace {

constexpr int most_chambers = 3;
constexpr int farthest_from_the_seat = 6;  // In blocks.

std::vector<int> free_chambers(const LevelOutline& level) {
    std::vector<int> free = level.routes.chambers();
    std::erase_if(free, [&](int chamber) { return level.has_role(chamber); });
    return free;
}

/// A level that the other faction is not on, if there is one. Null if no chamber is free.
LevelOutline* roll_level(Outline& outline, const Faction& faction, const Faction& other) {
    std::vector<LevelOutline*> levels;
    for (LevelOutline& level : outline.levels) {
        if (!free_chambers(level).empty()) levels.push_back(&level);
    }
    if (levels.size() > 1 && !other.chambers.empty()) {
        std::erase_if(levels, [&](const LevelOutline* level) {
            return level->level.number == other.chambers[0].level;
        });
    }
    if (levels.empty()) return nullptr;
    return levels[outline.pick(levels.size(), say("which level has {}", faction.name))];
}

/// Gives the faction a home chamber, and the nearest free ones that it can reach without crossing another's.
void settle(Outline& outline, LevelOutline& level, Faction& faction) {
    const auto claim = [&](int chamber) {
        level.contents(chamber).role = ChamberRole::camp;
        faction.chambers.push_back(level.at(chamber));
        outline.rng.note(say("level {}: {} in chamber {}", level.level.number, faction.name,
                             level.level.number_of(chamber)));
    };
    const std::vector<int> free = free_chambers(level);
    const int seat = free[outline.pick(free.size(), say("which free chamber has {}", faction.name))];
    claim(seat);

    const int chambers_for_each = outline.levels.size() == 1 ? 5 : 4;
    const int wanted = std::min(level.chamber_count() / chambers_for_each, most_chambers);
    const Ways& ways = level.routes.ways();
    ways.spread(ways.blocks_of(seat), [&](Edge step, int distance) {
        if (std::ssize(faction.chambers) >= wanted || distance > farthest_from_the_seat) return Onward::stop;
        const std::optional<int> chamber = ways.block_at(beyond(step)).chamber;
        if (!chamber) return Onward::yes;
        if (!level.has_role(*chamber)) claim(*chamber);
        const bool is_its_own = std::ranges::count(faction.chambers, level.at(*chamber)) > 0;
        return is_its_own ? Onward::yes : Onward::not_this_way;
    });
    std::ranges::sort(faction.chambers, {}, &ChamberAt::number);
}

}  // namespace

void write_factions(Outline& outline) {
    std::array<Faction, 2>& factions = outline.plot.factions;
    outline.rng.note(phrase("pass 3, the factions"));
    outline.start("factions");
    for (Faction& faction : factions) {
        faction.text = outline.draw_thread(Topic::factions, faction.thread);
        faction.name = faction.thread.columns["name"];
    }
    for (Faction& faction : factions) {
        outline.speak_of(faction);
        for (const Topic view : {Topic::views_of_rivals, Topic::views_of_the_villain})
            faction.text += ' ' + outline.dealer.deal({.topic = view, .tag = faction.thread.tag}).text();
    }

    outline.start("camps");
    for (std::size_t i = 0; i < factions.size(); ++i) {
        if (LevelOutline* const level = roll_level(outline, factions[i], factions[1 - i]))
            settle(outline, *level, factions[i]);
    }
}

}  // namespace rpgtool
