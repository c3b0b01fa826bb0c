#include "adventure/draft.hpp"
#include "npc/npc.hpp"
#include "rng/keys.hpp"

// Who made the place and for what, what went wrong, who holds it now, and why the party comes.

namespace rpgtool {
namespace {

/// The adventures of one batch get different rows, for as long as there are any.
std::string pick_fresh_story_row(AdventureDraft& draft, TableKind table_kind, StoryRow& story_row) {
    draft.rng.select({.key = key_of(name_of(table_kind)), .dealt = true});
    return draft.pick_story_row(table_kind, story_row);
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

}  // namespace rpgtool
