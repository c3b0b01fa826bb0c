#include "modes/dungeon_fights.hpp"

#include "adventure/fitter.hpp"
#include "fight/lines.hpp"
#include "modes/walk_mode.hpp"
#include "render/encounter.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {
namespace {

/// All of a kind are dead but those who stood at the end, or fled. Any that were added to the fight come
/// after the dungeon's own. None if nobody died, or the foes there have changed since.
std::optional<Move> move_for(const Fight& fight, const FightOrigin& origin,
                             const std::vector<std::string>& down, const Crawl& crawl) {
    const Encounter* const encounter =
        crawl.title() == origin.title ? crawl.encounter_at(origin.at) : nullptr;
    if (encounter == nullptr) return std::nullopt;
    Move move{.action = MoveKind::fight, .at = origin.at};
    for (const Foe& foe : encounter->foes) {
        int joined = 0;
        int fallen = 0;
        for (const Fighter& fighter : fight.fighters) {
            if (!fighter.creature || fight.creatures[*fighter.creature].name != foe.name ||
                joined == foe.alive())
                continue;
            ++joined;
            fallen += fighter.left_when_down || std::ranges::count(down, fighter.name) > 0 ? 1 : 0;
        }
        move.dead.push_back(foe.dead + fallen);
    }
    return std::ranges::equal(move.dead, encounter->foes, {}, {}, &Foe::dead) ? std::nullopt
                                                                              : std::optional(move);
}

}  // namespace

std::optional<FightInDungeon> fight_at_hand(Context& context, Language language) {
    const auto* const walk = dynamic_cast<const WalkMode*>(context.mode);
    const Plot* const plot =
        walk != nullptr && context.reader == Role::game_master ? walk->crawl().plot() : nullptr;
    if (plot == nullptr) return std::nullopt;
    if (!plot->fitted_to)
        fail(
            "this adventure's foes have no numbers; give them some with --load and --for party, or name "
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
        FightOrigin{walk->kept().name(), walk->crawl().title().value_or(""), at}};
    std::ranges::move(newcomers_for(encounter->foes), std::back_inserter(fight.sides));
    return fight;
}

void remember_dead(const Fight& fight, const std::vector<std::string>& down, Context& context) {
    if (!fight.origin) return;
    const FightOrigin& origin = *fight.origin;
    History& history = context.campaign->history();
    const std::string event = history.entries().back().event.id;
    if (auto* const walk = dynamic_cast<WalkMode*>(context.mode);
        walk != nullptr && walk->kept().is_called(origin.save)) {
        std::optional<Move> move = move_for(fight, origin, down, walk->crawl());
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
    std::optional<Move> move = move_for(fight, origin, down, saved.crawl);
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
