#include "render/fight.hpp"

#include "commands/fight_options.hpp"
#include "messages/language.hpp"
#include "modes/dungeon_fights.hpp"
#include "run/fights.hpp"
#include "run/rollers.hpp"

// The command `fight`.

namespace rpgtool::commands {
namespace {

constexpr Phrase fight_description = phrase(R"(
Runs a fight by the game's rules, or with --odds says who wins and who falls. A side is people, groups and
creatures, with commas between them; a number or dice before a creature makes so many, and bandit:2 is a foe
of rank 2. Then come next, auto, add, remove, move and end. With no words, it shows the fight that is open,
or in a walk starts the one that is there.
)");

constexpr Option side_option{"side", phrase("N"),
                             phrase("With add: the side that they join, if not the last")};
constexpr Option hidden_option =
    flag("hidden", phrase("With add: keep them off the players' screen until they act"));
constexpr Option roll_health_option =
    flag("roll-health", phrase("Roll each copy's hp_dice, in place of its hit points"));

using StepKind = FightStep::Kind;

bool is_in_any_language(std::string_view word, Phrase verb) {
    return std::ranges::any_of(all_values<Language>(), [&](Language language) {
        return loosely_folded(word) == loosely_folded(verb(language));
    });
}

/// Words with a "vs" among them start a fight, whoever is named first.
StepKind kind_of_step(const std::vector<std::string>& words) {
    static constexpr auto verbs = std::to_array<std::pair<StepKind, Phrase>>({
        {StepKind::next, phrase_in("typed at a prompt", "next")},
        {StepKind::automatic, phrase_in("typed at a prompt", "auto")},
        {StepKind::end, phrase_in("typed at a prompt", "end")},
        {StepKind::add, phrase_in("typed after fight", "add")},
        {StepKind::remove, phrase_in("typed after fight", "remove")},
        {StepKind::move, phrase_in("typed after fight", "move")},
    });
    if (std::ranges::any_of(words_of(joined(words, " ")), is_between_sides)) return StepKind::start;
    std::vector<std::string_view> names;
    for (const auto& [kind, verb] : verbs) {
        if (is_in_any_language(words.front(), verb)) return kind;
        names.push_back(name_of(kind));
    }
    if (const Suggestion verb = suggestion(words.front(), names); verb.guess)
        fail("unknown word '{}'; {}", shortened(words.front()), verb);
    return StepKind::start;
}

std::vector<const Person*> fighters_named(std::span<const std::string> words, Context& context) {
    std::vector<const Person*> people;
    for (const Chosen& chosen : context.people().choose(joined(words, " "))) people.push_back(chosen.person);
    return people;
}

void move_in_order(PlayedFight& fight, std::span<const std::string> words, Context& context) {
    const auto is_before = [](const std::string& word) {
        return is_in_any_language(word, phrase_in("typed after fight", "before"));
    };
    const auto is_after = [](const std::string& word) {
        return is_in_any_language(word, phrase_in("typed after fight", "after"));
    };
    const auto middle = std::ranges::find_if(
        words, [&](const std::string& word) { return is_before(word) || is_after(word); });
    if (middle == words.begin() || words.end() - middle < 2)
        fail("move takes who, and before or after whom, as in: fight move ana before goblin");
    const bool has_a_preposition =
        words.end() - middle > 2 && std::ranges::count(spelled("de", "do", "da"), middle[1]) > 0;
    const auto moved = fighters_named({words.begin(), middle}, context);
    fight.move(moved, is_before(*middle) ? PlayedFight::Placing::before : PlayedFight::Placing::after,
               fighters_named({middle + (has_a_preposition ? 2 : 1), words.end()}, context));
}

/// The step that the words ask for, with its options. Reading it rolls nothing.
std::function<void(PlayedFight&)> step_asked_for(StepKind kind, Arguments& arguments, const Fight& fight,
                                                 const std::optional<FightInDungeon>& at_hand,
                                                 Context& context) {
    if (at_hand) {
        const JoiningOptions options{.rolls_health = arguments.flag(roll_health_option),
                                     .origin = at_hand->origin};
        return [options, sides = at_hand->sides](PlayedFight& played) { played.join(sides, options); };
    }
    const std::vector<std::string> rest(arguments.operands().begin() + 1, arguments.operands().end());
    const NameSources sources = name_sources(context);
    if (kind == StepKind::start || kind == StepKind::add) {
        check_has_turns(sources.game);
        const JoiningOptions options{arguments.flag(roll_health_option),
                                     kind == StepKind::add && arguments.flag(hidden_option)};
        std::vector<Newcomer> newcomers;
        if (kind == StepKind::add) {
            const std::size_t last = fight.sides().size();
            if (rest.empty()) fail("add needs someone to add, as in: fight add 2 goblin");
            const std::size_t side = arguments.number<std::size_t>(side_option, 1, last + 1).value_or(last);
            newcomers =
                newcomers_in(joined(rest, " "), side - 1, fight, sources, language_of(arguments, context));
            std::set<const Person*> party = party_among(context.people());
            for (const Person* fighter : context.campaign->people().fighters()) party.erase(fighter);
            for (Newcomer& each : newcomers) {
                if (!arguments.given(side_option) && party.contains(each.person)) each.side = 0;
            }
        } else {
            newcomers = sides_in(arguments.operands(), sources, language_of(arguments, context));
        }
        return [=](PlayedFight& played) { played.join(newcomers, options); };
    }
    if (kind == StepKind::move)
        return [=, &context](PlayedFight& played) { move_in_order(played, rest, context); };
    if (kind == StepKind::remove) {
        if (rest.empty()) fail("remove needs someone to remove, as in: fight remove goblin2");
        return [=, &context](PlayedFight& played) { played.remove(fighters_named(rest, context)); };
    }
    if (!rest.empty()) fail("'{}' takes nothing after it", name_of(kind));
    return kind == StepKind::next  ? &PlayedFight::next
           : kind == StepKind::end ? &PlayedFight::end
                                   : &PlayedFight::play_by_tactics;
}

/// The steps as the ledger is to have them.
std::vector<PeopleChanged> events_of(const std::vector<PlayedStep>& steps, const Audience& audience,
                                     const Game& game) {
    std::vector<PeopleChanged> events;
    for (const PlayedStep& step : steps) {
        PeopleChanged& event = events.emplace_back(step.event);
        for (const Happening& happening : step.happenings) {
            const auto* const attack = std::get_if<std::shared_ptr<const AttackMade>>(&happening);
            for (const ActionRecord& record :
                 attack != nullptr ? records_of(**attack) : std::vector<ActionRecord>())
                audience.witness(game, record, event);
        }
    }
    return events;
}

void write_steps(const Page& page, const Game& game, StepKind kind, const PlayedFight& fight,
                 const std::optional<Provenance>& provenance) {
    if (provenance && provenance->recorder != nullptr && page.format.is_plain_text)
        write_explanation(page, *provenance->recorder);
    // The last record has the dice of all.
    Provenance of_attacks = provenance.value_or(Provenance{});
    of_attacks.recorder = nullptr;
    for (const PlayedStep& step : fight.steps()) {
        for (const Happening& happening : step.happenings) write_happening(page, game, happening, of_attacks);
    }
    if (kind == StepKind::next || kind == StepKind::automatic)
        return write_fight_turn(page, game, fight.view(), provenance);
    if (const std::optional<FightSummary>& summary = fight.steps().back().event.step->summary)
        return write_fight_end(page, game, fight.view(), *summary, fight.fight().fighters);
    write_fight(page, game, fight.view(), provenance);
}

/// All is rolled before the ledger is locked, as real dice take their time.
void take_step(Arguments& arguments, Context& context, const std::optional<FightInDungeon>& at_hand) {
    if (context.reader != Role::game_master)
        fail_with(ErrorCode::not_allowed,
                  "a line here can only look at the fight; to let a program run it, start it with 'play "
                  "--json --gm'");
    People& people = context.campaign->people();
    const StepKind kind = at_hand ? StepKind::start : kind_of_step(arguments.operands());
    if (kind == StepKind::start && people.fight() != nullptr)
        fail("a fight is open already; bring more in with 'fight add', or end it first with 'fight end'");
    const Lineup lineup = kind == StepKind::start ? Lineup() : Lineup(people);
    const std::function<void(PlayedFight&)> step =
        step_asked_for(kind, arguments, lineup.fight, at_hand, context);
    const Aims aims = kind == StepKind::automatic ? aims_of(arguments) : Aims();
    const LineOptions line_options = line_options_of(arguments, context);
    BatchOptions options = BatchOptions::from(arguments, context);
    options.seed_line = SeedLine::once_a_prompt;
    const Destination destination = destination_of(arguments, context, fight_format, fight_result);
    arguments.reject_unused(kind == StepKind::start ? phrase("when a fight starts")
                                                    : message("with 'fight {}'", name_of(kind)));
    Output output(context, destination);

    Dice dice(context, options.dice, destination.language, Explain::yes);
    dice.start_record(options.skip);
    PlayedFight fight(people, lineup, name_sources(context), line_options.parse_context(), dice.rng(), aims);
    step(fight);
    std::optional<Provenance> provenance;
    if (!dice.recorder()->dice().empty()) provenance = dice.provenance(options.skip);
    if (provenance && options.explain == Explain::no) provenance->recorder = nullptr;
    if (!fight.steps().empty())
        people.add_steps(context.files,
                         events_of(fight.steps(), Audience(people, destination.language), context.game()),
                         lineup.fight.last_event);
    if (kind == StepKind::end)
        remember_dead(lineup.fight, fight.steps().back().event.step->summary.value_or(FightSummary{}).down,
                      context);

    const bool shows_seed = provenance && tells_seed(context, options);
    output.write_whole([&](const Page& page) {
        write_steps(page, context.game(), kind, fight, provenance);
        if (shows_seed) write_seed_line(page, dice.provenance(options.skip));
    });
    dice.warn_of_unused();
}

void run_fight(Arguments& arguments, Context& context) {
    arguments.require(vary_option, odds_option);
    arguments.require(fights_option, odds_option);
    const bool names_nobody = arguments.operands().empty() && !context.has_a_fight();
    const std::optional<FightInDungeon> at_hand =
        names_nobody ? fight_at_hand(context, language_of(arguments, context)) : std::nullopt;
    if (const std::optional<Precision> precision = odds_request(arguments))
        return show_odds_of_fight(arguments, context, *precision, at_hand);
    if (at_hand || !arguments.operands().empty()) return take_step(arguments, context, at_hand);

    const Destination destination = destination_of(arguments, context, fight_format, fight_result);
    arguments.reject_unused(phrase("when the fight is only shown"));
    const std::optional<FightView> fight = open_fight_of(context);
    if (!fight) refuse_for_want_of_a_fight();
    write_to(context, destination, [&](const Page& page) { write_fight(page, context.game(), *fight); });
}

}  // namespace

Aims aims_of(Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text(aim_option);
    if (!typed) return {};
    Aims aims{{}};
    for (const std::string_view word : split(*typed, ","))
        aims.by_side.push_back(value_named<Aim>(word, "--aim"));
    return aims;
}

Command fight_command() {
    return {"fight",
            Operands::fight,
            phrase("Run a fight, or tell its odds"),
            fight_description,
            {{"party vs 5 goblin, chief:4 --odds", phrase("Who wins, and who falls")},
             {"party vs n goblin --odds --vary n=1..8", phrase("How many goblins?")},
             {"party vs 5 goblin, chief:4", phrase("Start it")},
             {"next", phrase("The next turn")},
             {"auto", phrase("Play the monsters' turns")},
             {"add 2 goblin", phrase("Latecomers")},
             {"move ana before chief", phrase("A turn put off")},
             {"end", phrase("End it, and sum it up")}},
            {{phrase("Fight"), {&roll_health_option, &side_option, &hidden_option, &aim_option}},
             {phrase("Odds"), {&odds_option, &exact_option, &vary_option, &fights_option}},
             campaign_group(),
             dice_group_without_count(),
             output_group(fight_format)},
            run_fight,
            false,
            [] { return std::vector<std::string_view>{"next", "auto", "add", "remove", "move", "end"}; }};
}

}  // namespace rpgtool::commands
