#include "modes/dungeon_fights.hpp"

#include "adventure/fitter.hpp"
#include "fight/lines.hpp"
#include "modes/walk_mode.hpp"
#include "render/encounter.hpp"
#include "rng/keys.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {
namespace {

/// Empty if nobody is there. It outlasts a new title, new ranks and a new name for the save, but not a
/// reroll.
std::string check_of(const Crawl& crawl, EncounterAt at) {
    const Encounter* const encounter = crawl.encounter_at(at);
    if (encounter == nullptr || crawl.plot() == nullptr) return "";
    return formatted("{:016x}", key_of(crawl.plot()->history + encounter->seen +
                                       joined(encounter->foes, ",", std::mem_fn(&Foe::name))));
}

/// The dungeon's own foes joined first, and in its order. None if nobody died.
std::optional<Move> move_for(const Fight& fight, const std::vector<std::string>& down, const Crawl& crawl,
                             EncounterAt at) {
    const std::vector<Foe>& foes = crawl.encounter_at(at)->foes;
    Move move{.action = MoveKind::fight, .at = at};
    auto fighter = std::ranges::find_if(fight.fighters,
                                        [](const Fighter& each) { return each.creature && each.side == 1; });
    for (const Foe& foe : foes) {
        int& dead = move.dead.emplace_back(foe.dead);
        for (int joined = 0; joined < foe.alive() && fighter != fight.fighters.end() && fighter->creature &&
                             fight.creatures[fighter->creature.value_or(0)].name == foe.name;
             ++joined, ++fighter)
            dead += fighter->left_when_down || std::ranges::count(down, fighter->name) > 0 ? 1 : 0;
    }
    return std::ranges::equal(move.dead, foes, {}, {}, &Foe::dead) ? std::nullopt : std::optional(move);
}

}  // namespace

std::optional<FightInDungeon> fight_at_hand(Context& context, Language language) {
    const auto* const walk = dynamic_cast<const WalkMode*>(context.mode);
    const Plot* const plot =
        walk != nullptr && context.reader == Role::game_master ? walk->crawl().plot() : nullptr;
    if (plot == nullptr) return std::nullopt;
    if (!plot->fitted_to)
        fail(
            "this adventure's foes have no numbers; type 'quit' and give them some with --load and --for "
            "party, or name "
            "them, as in: fight party vs 3 goblin:2");
    const EncounterAt at = walk->encounter_at_hand();
    const Encounter* const encounter = walk->crawl().encounter_at(at);
    if (encounter == nullptr || !encounter->odds)
        fail(
            "there is nobody here to fight; 'wander' brings someone, or name them, as in: fight party vs 3 "
            "goblin:2");
    if (encounter->is_all_dead())
        fail("there is nobody left here to fight; dead: {}", foes_text(*encounter, &Foe::dead));

    const NameSources sources = name_sources(context);
    check_has_turns(sources.game);
    FightInDungeon fight{
        say("{} vs {}", plot->fitted_to->group, foes_text(*encounter, &Foe::alive))(language),
        newcomers_in(plot->fitted_to->group, 0, Fight(), sources, language),
        FightOrigin{walk->kept().name(), check_of(walk->crawl(), at), at}};
    std::ranges::move(newcomers_for(encounter->foes), std::back_inserter(fight.sides));
    return fight;
}

void remember_dead(const Fight& fight, const std::vector<std::string>& down, Context& context) {
    if (!fight.origin) return;
    const FightOrigin& origin = *fight.origin;
    History& history = context.campaign->history();
    const std::string event = history.entries().back().event.id;
    if (auto* const walk = dynamic_cast<WalkMode*>(context.mode);
        walk != nullptr && check_of(walk->crawl(), origin.at) == origin.check) {
        std::optional<Move> move = move_for(fight, down, walk->crawl(), origin.at);
        if (move) move->event = event;
        if (move) walk->keep(std::move(*move));
        return;
    }
    if (origin.save.empty()) return;

    // The campaign named this file, so even a line that may name none can write it.
    Files files = context.campaign->files();
    const std::filesystem::path path = history.path_of(origin.save);
    if (!files.exists(path))
        return context.console.warn(message("{} is no longer there, so its dead are not marked", path));
    SaveFile file(files);
    SavedCrawl saved = file.load(path);
    if (check_of(saved.crawl, origin.at) != origin.check)
        return context.console.warn(message("{} has other foes there now, so none is marked as dead", path));
    std::optional<Move> move = move_for(fight, down, saved.crawl, origin.at);
    if (!move) return;
    move->event = event;
    saved.crawl.replay(std::move(*move));
    if (!file.save(saved)) fail("something else has changed {}", path);
    files.commit();
    context.files.commit();
    context.campaign->note_moves([&](History& own) {
        own.add_move({origin.save, saved.crawl.moves().size()});
    });
}

}  // namespace rpgtool::commands
