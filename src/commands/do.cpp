#include "campaign/working_copies.hpp"
#include "commands/attempts.hpp"
#include "fight/tactics.hpp"
#include "render/action.hpp"
#include "render/fight.hpp"
#include "run/fights.hpp"
#include "run/rollers.hpp"

// The command `do`.
namespace rpgtool::commands {
namespace {

constexpr Phrase do_description = phrase(R"(
Does one of the game's actions, or one of a person's attacks: it rolls, judges and wounds, and says so in a
line for each target. Targets have commas between them, and arguments come after. At a prompt the word 'do'
may be left out. In a fight it is done by whoever has the turn. 'rpgtool game' lists the actions.
)");

constexpr Result do_result{phrase("an action"), {OutputKind::text, OutputKind::json, OutputKind::values}};
constexpr Result odds_of_action_result{phrase("odds"), {OutputKind::text, OutputKind::json}};

constexpr Option do_format = format_option(formats_of<do_result>);
constexpr Option doer_option{"as", phrase("WHO"),
                             phrase("Who does it; or each of ana,piers or a group, in turn")};
constexpr Option with_option{"with", phrase("ATTACK"),
                             phrase("The attack to use, in place of the first of their routine")};

/// What is asked for, as it reads for each who does it.
class Request {
public:
    Request(Arguments& arguments, Context& context)
        : context_(context), options_(line_options_of(arguments, context, doer_option)) {
        const std::vector<std::string>& words = arguments.operands();
        if (words.empty()) fail("do needs an action or an attack, as in: do sword goblin --as ana");
        const std::optional<std::string> with = arguments.text(with_option);
        const auto add = [&](const Person* self) {
            actions.push_back(parse(attempt_in(words, self, with, context)));
            if (actions.size() == 1) context.warn(actions.front().program().warnings);
            if (actions.size() > max_targets)
                fail_with(ErrorCode::over_limit,
                          "this is over the limit of {} people who act at once; name fewer", max_targets);
        };
        const Person* const turn = arguments.given(doer_option) ? nullptr : whose_turn(context);
        if (turn != nullptr || options_.rollers.empty()) {
            add(turn);
        } else {
            for_each_able(context, context.people().choose(options_.rollers),
                          [&](const Person& person) { add(&person); });
        }
    }

    [[nodiscard]] ParsedAction parse(const Attempt& attempt) const {
        return {attempt, name_sources(context_), options_.parse_context()};
    }

    std::deque<ParsedAction> actions;  ///< With the people as they now stand.

private:
    Context& context_;
    LineOptions options_;
};

void show_odds_of_action(Arguments& arguments, Context& context, const Request& request,
                         Precision precision) {
    const Destination destination = destination_of(arguments, context, do_format, odds_of_action_result);
    arguments.reject_unused(phrase("with --odds"));
    if (request.actions.size() > 1 && !request.actions.front().attempt().targets.empty())
        context.console.warn(
            phrase("these are the odds of each alone, against the targets as they now stand"));
    Budget budget = context.budget;
    std::vector<ActionOdds> all;
    for (const ParsedAction& action : request.actions) {
        for (std::size_t part = 0; part < action.part_count(); ++part) {
            ActionOdds& odds = all.emplace_back(ActionOdds{action, part});
            if (const syntax::Statement* const result = action.result_of(part))
                odds.result = result_odds(action.program(), *result->value, precision, budget);
            odds.changes = action.odds_of_changes(part, precision, budget);
        }
    }
    context.expect_records(static_cast<double>(all.size()));
    write_to(context, destination, [&](const Page& page) {
        for (const ActionOdds& odds : all) write_action_odds(page, context.game(), odds, &odds == all.data());
    });
}

/// One person's action, with its dice.
struct Deed {
    Deed(ParsedAction parsed, Rng& source, Language language)
        : action(std::move(parsed)), recorder(source, language) {}

    ParsedAction action;
    Recorder recorder;
    RolledLine rolled;
    Provenance provenance;
};

/// All is rolled before the ledger is locked, as real dice take their time.
void roll_and_act(Arguments& arguments, Context& context, const Request& request) {
    BatchOptions options = BatchOptions::from(arguments, context);
    options.seed_line = SeedLine::once_a_prompt;
    const Destination destination = destination_of(arguments, context, do_format, do_result);
    Output output(context, destination);
    Dice dice(context, options.dice, destination.language, Explain::no);
    for (const ParsedAction& action : request.actions) action.check_can_be_done();

    People& people = context.campaign->people();
    const bool names_owners = options.dice.asks() && request.actions.front().attempt().self != nullptr &&
                              (request.actions.size() > 1 || people.fight() != nullptr);
    WorkingCopies copies(context.game());
    std::deque<Deed> deeds;
    std::vector<std::pair<ActionRecord, const Deed*>> records;
    std::vector<Change> changes;
    std::vector<std::size_t> record_of_change;
    std::uint64_t index = options.skip;
    for (const ParsedAction& asked : request.actions) {
        const Attempt& attempt = asked.attempt();
        Deed& deed = deeds.emplace_back(request.parse(copies.of(attempt)), dice.rng(), destination.language);
        dice.start_record(index);
        deed.provenance = dice.provenance(index++);
        if (options.explain == Explain::yes) deed.provenance.recorder = &deed.recorder;
        Rng& rng = options.explain == Explain::yes ? deed.recorder : dice.rng();
        OnBehalfOf named(attempt.self != nullptr ? std::string_view(attempt.self->name) : "", rng);
        roll_notation(deed.action.program(), names_owners ? named : rng, deed.rolled);

        const std::size_t first_change = changes.size();
        for (std::size_t part = 0; part < deed.action.part_count(); ++part) {
            std::ranges::move(deed.action.changes_of(part, deed.rolled), std::back_inserter(changes));
            record_of_change.resize(changes.size(), records.size());
            records.emplace_back(ActionRecord{deed.action, deed.rolled, part}, &deed);
        }
        std::vector<Change> own(changes.begin() + static_cast<std::ptrdiff_t>(first_change), changes.end());
        copies.apply_all(own);
    }

    PeopleChanged event{changes, request.actions.front().attempt().action->roll.name};
    for (const ParsedAction& action : request.actions) {
        if (action.attempt().self != nullptr && action.attempt().self == whose_turn(context))
            event.of_the_turn = part_of_turn(context.game(), action.attempt());
    }
    const Audience audience(people, destination.language);
    for (const auto& [record, deed] : records) audience.witness(context.game(), record, event);
    const std::optional<FightView> before = open_fight_of(context);
    for (const Effect& effect : people.change(context.files, std::move(event)))
        records[record_of_change[effect.cause]].first.effects.push_back(effect);
    const std::optional<FightView> after = open_fight_of(context);
    for (auto& [record, deed] : records) {
        const Person* const target = record.action.target_of(record.part);
        record.effects = in_sum(record.effects);
        record.fells = target != nullptr && before && after && !before->is_down(target->name) &&
                       after->is_down(target->name);
    }

    const bool shows_seed =
        std::ranges::any_of(deeds, [](const Deed& deed) { return deed.action.program().rolls(); }) &&
        tells_seed(context, options);
    output.write_whole([&](const Page& page) {
        for (const auto& [record, deed] : records)
            write_action(page, context.game(), record, deed->provenance);
        if (before && after && after->winner != before->winner) write_winner(page, *after);
        if (shows_seed) write_seed_line(page, dice.provenance(options.skip));
    });
    dice.warn_of_unused();
}

void run_do(Arguments& arguments, Context& context) {
    const Request request(arguments, context);
    if (const std::optional<Precision> precision = odds_request(arguments))
        return show_odds_of_action(arguments, context, request, *precision);
    roll_and_act(arguments, context, request);
}

}  // namespace

Command do_command() {
    return {"do",
            Operands::action,
            phrase("Attack, heal or rest, by the game's rules"),
            do_description,
            {{"sword goblin --as ana", phrase("Roll, judge and wound")},
             {"sword goblin --as ana --odds", phrase("The chances, with nothing changed")},
             {"attack goblin edge=1 --with bow --as ana", phrase("An action, with an argument")},
             {"flame rat,goblin --as piers", phrase("Several targets")},
             {"rest --as party", phrase("For everyone in party.csv")}},
            {{phrase("Action"), {&doer_option, &with_option}},
             campaign_group(),
             dice_group_without_count(),
             {phrase("Odds"), {&odds_option, &exact_option}},
             output_group(do_format)},
            run_do};
}

}  // namespace rpgtool::commands
