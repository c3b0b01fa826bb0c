#include <algorithm>

#include "adventure/draft.hpp"

// Where the villain and the goal are, and who guards the way there.

namespace rpgtool {
namespace {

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

}  // namespace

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

}  // namespace rpgtool
