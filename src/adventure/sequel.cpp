#include "adventure/draft.hpp"

// What a sequel takes from the adventure before it, and what it keeps away from.

namespace rpgtool {
namespace {

/// It is sure only if the party has fought in the finale.
bool has_a_survivor(const Dungeon& dungeon, const Plot& plot) {
    const Encounter& finale = dungeon.encounter_at(plot.finale);
    return plot.shape != StoryShape::lair && finale.has_dead() &&
           std::ranges::any_of(finale.foes, [&](const Foe& foe) {
               return foe.name == plot.villain.npc.name && foe.dead == 0;
           });
}

bool is_wiped_out(const Faction& faction, const Dungeon& dungeon) {
    return !faction.chambers.empty() && std::ranges::all_of(faction.chambers, [&](ChamberAt at) {
        return dungeon.encounter_at(at).is_all_dead();
    });
}

/// One that lives; and if both do, the one that has not come back once already.
const Faction& faction_to_return(const Dungeon& before) {
    return *std::ranges::min_element(before.plot->factions, {}, [&](const Faction& faction) {
        return std::pair(is_wiped_out(faction, before), faction.has_returned);
    });
}

/// Rerolls change the rows of chambers, and a save of format 2 lists no others.
RowsByTable rows_that_show_in(Dungeon dungeon, const Theme& theme, RowsByTable listed, Rng& rng) {
    AdventureDraft draft(dungeon, theme, rng);
    draft.picker.earlier_rows = std::move(listed);
    mark_rows_of_chambers(draft);
    const auto mark = [&](TableKind table_kind, const StoryRow& story_row) {
        const std::vector<RowTraits>& rows = theme.theme_table(table_kind, 1).rows;
        const auto found = std::ranges::find(rows, story_row.tag, &RowTraits::tag);
        if (!story_row.tag.empty())
            draft.picker.mark_used({table_kind}, static_cast<std::size_t>(found - rows.begin()) + 1);
    };
    mark(TableKind::origins, draft.plot.origin);
    mark(TableKind::ruins, draft.plot.ruin);
    mark(TableKind::plots, draft.plot.scheme);
    for (const Faction& faction : draft.plot.factions) mark(TableKind::factions, faction.story_row);
    return draft.picker.used_rows();
}

}  // namespace

void follow_on(AdventureDraft& draft, const Dungeon& before) {
    const Plot& old = *before.plot;
    Plot& plot = draft.plot;
    plot.after = before.title.value_or("");
    plot.used = old.used;
    if (plot.used.words.empty()) {
        plot.used.words = words_of(old.villain.npc.name);
        std::ranges::copy(old.villain.npc.texts, std::back_inserter(plot.used.words));
    }
    const RowsByTable& listed = plot.used.rows[plot.theme];
    draft.picker.earlier_rows =
        old.theme == plot.theme ? rows_that_show_in(before, draft.theme, listed, draft.rng) : listed;

    const auto give = [&](std::string_view part, const std::string& text) {
        draft.give(formatted("{}.{}", given::before, part), text);
    };
    const std::string goal = old.scheme.column("goal");
    give("villain", old.villain.npc.name);
    give("goal", goal.empty() ? plot.after : goal);
    give("faction", faction_to_return(before).name);
    if (old.town) give("traitor", old.town->traitor.name);
    if (old.town) give("lost", old.town->lost);
}

std::string open_thread(AdventureDraft& draft, const Dungeon& before) {
    const Plot& old = *before.plot;
    std::vector<std::string_view> threads{""};
    if (!is_wiped_out(faction_to_return(before), before)) threads.emplace_back("faction");
    if (old.town) threads.insert(threads.end(), {"traitor", "lost"});
    if (has_a_survivor(before, old)) threads = {"survivor"};
    const std::string_view thread = threads[draft.pick(threads.size(), phrase("which thread is taken up"))];
    return draft.picker.pick({.table_kind = TableKind::sequels, .tag = thread}).text();
}

Faction returning_faction(AdventureDraft& draft, const Dungeon& before) {
    const Faction& old = faction_to_return(before);
    Faction faction{old.story_row, old.name, "", {}, old.description, true};
    // Format 2 has only the whole text, which ends in two views that no longer hold.
    if (faction.description.empty()) {
        std::size_t end = old.text.find(". ");
        end = end == npos ? npos : old.text.find(". ", end + 1);
        faction.description = end == npos ? old.text : old.text.substr(0, end + 1);
    }
    // Another theme may have its tag for someone else.
    if (before.plot->theme != draft.plot.theme) faction.story_row.tag.clear();
    faction.text = faction.description + ' ';
    if (is_wiped_out(old, before))
        faction.text +=
            say("These were away when the party killed the rest, and have not forgotten.")(draft.language);
    else
        faction.text += draft.picker.pick({TableKind::returns}).text();
    return faction;
}

}  // namespace rpgtool
