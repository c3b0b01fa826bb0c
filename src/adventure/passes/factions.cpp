#include <algorithm>

#include "adventure/draft.hpp"

// Two factions: what each wants and thinks, and the chambers that it holds.

namespace rpgtool {
namespace {

constexpr int most_chambers = 3;
constexpr int farthest_from_the_seat = 6;  // In blocks.

std::vector<int> free_chambers(const LevelDraft& level) {
    std::vector<int> free = level.paths.chambers();
    std::erase_if(free, [&](int chamber) { return level.has_role(chamber); });
    return free;
}

/// A level that the other faction is not on, if there is one. Null if no chamber is free.
LevelDraft* roll_level(AdventureDraft& draft, const Faction& faction, const Faction& other) {
    std::vector<LevelDraft*> levels;
    for (LevelDraft& level : draft.levels) {
        if (!free_chambers(level).empty()) levels.push_back(&level);
    }
    if (levels.size() > 1 && !other.chambers.empty()) {
        std::erase_if(
            levels, [&](const LevelDraft* level) { return level->level.number == other.chambers[0].level; });
    }
    if (levels.empty()) return nullptr;
    return levels[draft.pick(levels.size(), say("which level has {}", faction.name))];
}

/// Gives the faction a home chamber, and the nearest free ones that it can reach without crossing another's.
void settle(AdventureDraft& draft, LevelDraft& level, Faction& faction) {
    const auto claim = [&](int chamber) {
        level.contents(chamber).role = ChamberRole::camp;
        faction.chambers.push_back(level.at(chamber));
        draft.rng.note(say("level {}: {} in chamber {}", level.level.number, faction.name,
                           level.level.number_of(chamber)));
    };
    const std::vector<int> free = free_chambers(level);
    const int seat = free[draft.pick(free.size(), say("which free chamber has {}", faction.name))];
    claim(seat);

    const int chambers_for_each = draft.levels.size() == 1 ? 5 : 4;
    const int wanted = std::min(level.chamber_count() / chambers_for_each, most_chambers);
    const LevelGraph& graph = level.paths.graph();
    graph.breadth_first(graph.blocks_of(seat), [&](Edge step, int distance) {
        if (std::ssize(faction.chambers) >= wanted || distance > farthest_from_the_seat)
            return SearchStep::stop;
        const std::optional<int> chamber = graph.block_at(beyond(step)).chamber;
        if (!chamber) return SearchStep::go_on;
        if (!level.has_role(*chamber)) claim(*chamber);
        const bool is_its_own = std::ranges::count(faction.chambers, level.at(*chamber)) > 0;
        return is_its_own ? SearchStep::go_on : SearchStep::skip;
    });
    std::ranges::sort(faction.chambers, {}, &ChamberAt::number);
}

}  // namespace

void write_factions(AdventureDraft& draft) {
    std::array<Faction, 2>& factions = draft.plot.factions;
    draft.rng.note(phrase("pass 3, the factions"));
    draft.select_stream("factions");
    for (Faction& faction : factions) {
        faction.text = draft.pick_story_row(TableKind::factions, faction.story_row);
        faction.name = faction.story_row.columns["name"];
    }
    for (Faction& faction : factions) {
        draft.use_faction(faction);
        for (const TableKind view : {TableKind::views_of_rivals, TableKind::views_of_the_villain})
            faction.text +=
                ' ' + draft.picker.pick({.table_kind = view, .tag = faction.story_row.tag}).text();
    }

    draft.select_stream("camps");
    for (std::size_t i = 0; i < factions.size(); ++i) {
        if (LevelDraft* const level = roll_level(draft, factions[i], factions[1 - i]))
            settle(draft, *level, factions[i]);
    }
}

}  // namespace rpgtool
