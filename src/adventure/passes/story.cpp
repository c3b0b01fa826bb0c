#include "adventure/draft.hpp"
#include "npc/npc.hpp"
#include "rng/keys.hpp"

// The first three passes, which write the story: its premise, its finale and its factions.

namespace rpgtool {
namespace {

// Who made the place and for what, what went wrong, who holds it now, and why the party comes.

/// The adventures of one batch get different rows, for as long as there are any.
std::string pick_fresh_story_row(AdventureDraft& draft, TableKind table_kind, StoryRow& story_row) {
    draft.rng.select({.key = key_of(name_of(table_kind)), .dealt = true});
    return draft.pick_story_row(table_kind, story_row);
}

// Where the villain and the goal are, and who guards the way there.

constexpr int fewest_chambers_for_guards = 4;

/// The farthest of the three largest chambers, counting ties. A chamber of one block is taken only if all
/// are.
int finale_of(const LevelDraft& last) {
    std::vector<int> sizes;
    for (const Chamber& chamber : last.level.chambers) sizes.push_back(chamber.size);
    std::ranges::sort(sizes, std::greater{});
    const int third = sizes[std::min<std::size_t>(2, sizes.size() - 1)];
    const int least = std::max(third, std::min(2, sizes.front()));
    const std::vector<int>& walk = last.paths.chambers();
    return *std::find_if(walk.rbegin(), walk.rend(), [&](int id) { return last.chamber(id).size >= least; });
}

/// In the last chamber that the shortest walk there goes through, or else the last that is nearer to the
/// entrance.
void post_guards(LevelDraft& level, Point guarded, Rng& rng) {
    const auto is_free = [&](int chamber) { return !level.has_role(chamber); };
    std::optional<int> post;
    for (Point at = guarded; !post && at != level.level.entrance; at = level.paths.step_into(at).at) {
        const std::optional<int> chamber = level.paths.graph().block_at(at).chamber;
        if (chamber && is_free(*chamber)) post = chamber;
    }
    if (!post) {
        const std::vector<int> nearer = level.chambers_before(level.paths.distance_to(guarded), is_free);
        if (nearer.empty()) return;
        post = nearer.front();
    }
    level.contents(*post).role = ChamberRole::guards;
    rng.note(say("level {}: guards in chamber {}", level.level.number, level.level.number_of(*post)));
}

// Two factions: what each wants and thinks, and the chambers that it holds.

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

void write_premise(AdventureDraft& draft, const Sheet& villains) {
    Plot& plot = draft.plot;
    draft.rng.note(phrase("pass 1, the premise"));
    const NpcRoller roller(villains, {});
    plot.villain = {villains, std::string(roller.method_name()), roller.roll(draft.rng, 0)};
    draft.picker.values[std::string(given::villain)] = plot.villain.npc.name;

    plot.history = pick_fresh_story_row(draft, TableKind::origins, plot.origin);
    plot.history += ' ' + pick_fresh_story_row(draft, TableKind::ruins, plot.ruin);
    plot.history += ' ' + pick_fresh_story_row(draft, TableKind::plots, plot.scheme);

    draft.select_stream("hook");
    plot.hook = draft.picker.pick({.table_kind = TableKind::hooks, .tag = plot.scheme.tag}).text();
    draft.dungeon.title = draft.picker.pick({.table_kind = TableKind::titles, .tag = plot.scheme.tag}).text();
}

void write_finale(AdventureDraft& draft) {
    Plot& plot = draft.plot;
    LevelDraft& last = draft.levels.back();
    draft.rng.note(phrase("pass 2, the finale"));
    const int finale = finale_of(last);
    plot.finale = last.at(finale);
    draft.rng.note(say("level {}: the finale is in chamber {}", plot.finale.level, plot.finale.number));

    draft.select_stream("finale");
    PickedRow row = draft.picker.pick({.table_kind = TableKind::finales, .tag = plot.scheme.tag});
    plot.villain.plan = row.text();
    plot.villain.sway = row.column("Sway");
    Contents& contents = last.contents(finale);
    contents.role = ChamberRole::finale;
    contents.kind = ContentsKind::creature;
    contents.threat = Threat::deadly;
    contents.detail = row.column("Scene");
    plot.goal = row.column("Prize");
    contents.treasure = plot.goal;

    for (LevelDraft& level : draft.levels) {
        if (level.chamber_count() < fewest_chambers_for_guards) continue;
        post_guards(level, stairs_down(level.level).value_or(beyond(last.paths.way_into(finale))), draft.rng);
    }
}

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
