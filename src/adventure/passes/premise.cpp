#include "adventure/passes.hpp"
#include "npc/npc.hpp"
#include "rng/keys.hpp"

// Who made the place and for what, what went wrong, who holds it now, and why the party comes.

namespace rpgtool {
namespace {

/// The adventures of one batch get different rows, for as long as there are any.
std::string deal_thread(Outline& outline, Topic topic, Thread& thread) {
    outline.rng.select({.key = key_of(name_of(topic)), .dealt = true});
    return outline.draw_thread(topic, thread);
}

}  // namespace

void write_premise(Outline& outline, const Sheet& villains) {
    Plot& plot = outline.plot;
    outline.rng.note(phrase("pass 1, the premise"));
    const NpcRoller roller(villains, {});
    plot.villain = {villains, std::string(roller.method_name()), roller.roll(outline.rng, 0)};
    outline.dealer.values[std::string(given::villain)] = plot.villain.npc.name;

    plot.history = deal_thread(outline, Topic::origins, plot.origin);
    plot.history += ' ' + deal_thread(outline, Topic::ruins, plot.ruin);
    plot.history += ' ' + deal_thread(outline, Topic::plots, plot.scheme);

    outline.start("hook");
    plot.hook = outline.dealer.deal({.topic = Topic::hooks, .tag = plot.scheme.tag}).text();
    outline.dungeon.title = outline.dealer.deal({.topic = Topic::titles, .tag = plot.scheme.tag}).text();
}

}  // namespace rpgtool
