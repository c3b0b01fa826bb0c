#include "commands/roll_odds.hpp"
#include "commands/set_steps.hpp"
#include "render/changes.hpp"
#include "run/context.hpp"
#include "run/rollers.hpp"

// The command `set`.

namespace rpgtool::commands {
namespace {

constexpr Phrase set_description = phrase(R"(
Changes a person's number, by a number or any roll, and shows the old and the new. Words go in quotes, and
+= and -= add to a list of them and take from it. Changes go into a ledger beside the campaign file; your own
files are never rewritten.
)");

constexpr Result set_result{phrase("a change"), {OutputKind::text, OutputKind::json, OutputKind::values}};
constexpr Result odds_of_change_result{phrase("odds"), {OutputKind::text, OutputKind::json}};

constexpr Option set_format = format_option(formats_of<set_result>);
constexpr Option base_option =
    flag("base", phrase("Change how they start, as experience does, and the value with it"));
constexpr Option new_option{"new", phrase("NAME"), phrase("Add this person, with the values that follow")};
constexpr Option undo_option = flag("undo", phrase("Take back the last change"));
constexpr Option reset_option =
    flag("reset", phrase("Return those who are named to how they started, or one value, as in ana.hp"));
constexpr Option remove_option =
    flag("remove", phrase("Take those who are named out of the campaign, or one value of theirs"));
constexpr Option rename_option =
    flag("rename", phrase("Then OLD NEW: pass on the changes of a person or a value that was renamed"));
constexpr Option forget_option =
    flag("forget", phrase("Drop the changes of a person or a value that has left the files"));
constexpr Option compact_option =
    flag("compact", phrase("Sum up a ledger that is full, and keep the old one beside it"));
constexpr Option by_option{"as", phrase("WHO"),
                           phrase("Whose values the roll reads; by default, those of whom it changes")};

/// The dice of one step.
struct RolledStep {
    RolledStep(const Step& of, Rng& source, Language language) : step(of), recorder(source, language) {}

    void write(const Page& page, const Game& game, const Effect& effect) const {
        // With no dice there is no cause, but it still matters whose values were read.
        if (!cause && page.format.is_plain_text && syntax::first_owner_in(*step.program.root))
            write_roll(page, {step.program, rolled, step.roller}, {});
        write_effect(page, game, effect, cause);
    }

    const Step& step;
    Recorder recorder;
    RolledLine rolled;
    std::optional<Cause> cause;
};

/// All is rolled before the ledger is locked, as real dice take their time.
void roll_and_change(Arguments& arguments, Context& context, const std::optional<Person>& newcomer,
                     const std::vector<Step>& steps) {
    BatchOptions options = BatchOptions::from(arguments, context);
    options.seed_line = SeedLine::once_a_prompt;
    const Destination destination = destination_of(arguments, context, set_format, set_result);
    Output output(context, destination);
    Dice dice(context, options.dice, destination.language, Explain::no);

    std::vector<Change> entry;
    if (newcomer) entry.push_back({Act::add, Target{newcomer->name}});
    std::deque<RolledStep> throws;
    std::uint64_t index = options.skip;
    for (const Step& step : steps) {
        RolledStep& thrown = throws.emplace_back(step, dice.rng(), destination.language);
        if (step.program.rolls()) {
            dice.start_record(index);
            Provenance provenance = dice.provenance(index++);
            if (options.explain == Explain::yes) provenance.recorder = &thrown.recorder;
            thrown.cause.emplace(Cause{{step.program, thrown.rolled, step.roller}, provenance});
        }
        roll_notation(step.program, options.explain == Explain::yes ? thrown.recorder : dice.rng(),
                      thrown.rolled);
        Change change = step.change;
        if (change.has_words()) change.text = thrown.rolled.words[thrown.rolled.total()];
        if (change.has_number()) change.number = step.amount_for(thrown.rolled.total());
        entry.push_back(std::move(change));
    }

    const std::vector<Effect> effects = context.campaign->people().change(context.files, {entry});
    const bool shows_seed = index > options.skip && tells_seed(context, options);
    output.write_whole([&](const Page& page) {
        auto thrown = throws.begin();
        for (const Effect& effect : effects) {
            const bool is_of_a_value = effect.kind == Effect::Kind::value;
            if (is_of_a_value) (thrown++)->write(page, context.game(), effect);
            if (!is_of_a_value && (steps.empty() || page.format.is_plain_text))
                write_effect(page, context.game(), effect, std::nullopt);
        }
        if (shows_seed) write_seed_line(page, dice.provenance(options.skip));
    });
    dice.warn_of_unused();
}

/// The odds of the new value.
void show_odds_of_change(Arguments& arguments, Context& context, const std::vector<Step>& steps,
                         Precision precision) {
    if (steps.size() != 1)
        fail("--odds is for one value of one person; give just one, as in piers.vitality-=1d6");
    const Step& step = steps.front();
    if (step.change.has_words()) fail("--odds is for a number; for the odds of words, ask 'roll --odds'");
    const LineOptions options = line_options_of(arguments, context, by_option);
    const CampaignNames names = names_for(
        context, context.people().find(step.roller.empty() ? step.change.target.name : step.roller));
    std::string text = step.program.text;
    if (step.stops_at_zero()) {
        const LineOdds amount = odds_of(context, amount_of(text, options, names), Precision::floating);
        const std::vector<Outcome>& totals = amount.results.back().odds->totals.outcomes;
        if (!totals.empty() && totals.front().value < 0) text = formatted("max(0, ({}))", text);
    }
    if (step.sign != Sign::equals)
        text = formatted("{} {} ({})", step.was.value_or(Score{}).now, step.sign == Sign::plus ? '+' : '-',
                         text);
    // A new start takes the wounds along.
    if (step.change.act == Act::set_start && step.was && step.was->now != step.was->start)
        text = formatted("{} - {} + ({})", step.was->now, step.was->start, text);
    if (step.change.act == Act::set || step.change.act == Act::shift) {
        const Limits limits = limits_of(context.game(), *step.person, key_for(step.change.target.key));
        if (limits.low != Limits{}.low) text = formatted("max({}, ({}))", limits.low, text);
        if (limits.high != Limits{}.high) text = formatted("min({}, ({}))", limits.high, text);
    }
    const Destination destination = destination_of(arguments, context, set_format, odds_of_change_result);
    arguments.reject_unused(phrase("with --odds"));
    LineOdds odds = odds_of(context, amount_of(text, options, names), precision);
    odds.character = step.change.target.name;
    write_to(context, destination, [&](const Page& page) { write_roll_odds(page, odds, precision); });
}

std::vector<Effect> undo_last(Context& context, const std::vector<std::string>& operands) {
    if (!operands.empty()) fail("--undo takes back the last change, whoever's it was; give it alone");
    return context.campaign->people().undo(context.files);
}

/// For each who is named, as in ana or party; or for one value of each, as in ana.hp.
std::vector<Effect> change_each(Context& context, Act act, const std::string& typed) {
    const Roster& people = context.people();
    const std::size_t dot = people.named(typed).empty() ? typed.rfind('.') : npos;
    const std::string key =
        dot == npos || !is_a_name(typed.substr(dot + 1)) ? "" : key_for(typed.substr(dot + 1));
    std::vector<Change> changes;
    for_each_able(
        context, people.choose(key.empty() ? typed : typed.substr(0, dot)), [&](const Person& person) {
            check_can_be_changed(person);
            const bool can_come_back =
                act == Act::reset && (person.find_attack(key) != nullptr ||
                                      std::ranges::count(person.removed_values, key, &Value::key) > 0);
            if (!key.empty() && !can_come_back && person.find(key) == nullptr &&
                context.game().values.find(key) == nullptr)
                throw UnknownName(
                    message("{} has no value '{}'; {}", person.name, key, suggestion(key, person.keys())));
            changes.push_back({act, Target{person.name, person.file, key}});
        });
    std::vector<Effect> effects = context.campaign->people().change(context.files, {changes});
    if (changes.size() > 1)
        std::erase_if(effects, [](const Effect& effect) { return effect.kind == Effect::Kind::none; });
    return effects;
}

std::vector<Effect> reset(Context& context, const std::vector<std::string>& operands) {
    if (operands.empty())
        fail("--reset needs someone to reset, as in: set --reset piers; or a group, or all");
    return change_each(context, Act::reset, joined(operands, " "));
}

std::vector<Effect> remove(Context& context, const std::vector<std::string>& operands) {
    if (operands.empty()) fail("--remove needs someone to remove, as in: set --remove piers");
    return change_each(context, Act::remove, joined(operands, " "));
}

std::vector<Effect> rename(Context& context, const std::vector<std::string>& operands) {
    if (operands.size() != 2)
        fail("--rename takes the old name and the new, as in: set --rename piers peter");
    return context.campaign->people_as_filed().rename(context.files, operands[0], operands[1]);
}

std::vector<Effect> forget(Context& context, const std::vector<std::string>& operands) {
    if (operands.empty())
        fail("--forget takes a name that is no longer in the files, as in: set --forget piers");
    return context.campaign->people_as_filed().forget(context.files, joined(operands, " "));
}

std::vector<Effect> compact(Context& context, const std::vector<std::string>& operands) {
    if (!operands.empty()) refuse_operand("set --compact", operands.front());
    const std::filesystem::path kept = context.campaign->history().compact(context.files);
    context.console.report(message("the ledger is summed up, and the old one is kept as {}", kept));
    return {};
}

/// What `set` does that rolls nothing.
constexpr auto other_jobs = std::to_array<std::pair<const Option*, decltype(&reset)>>({
    {&undo_option, undo_last},
    {&reset_option, reset},
    {&remove_option, remove},
    {&rename_option, rename},
    {&forget_option, forget},
    {&compact_option, compact},
});

void do_other_job(Arguments& arguments, Context& context, const Option& option, decltype(&reset) job) {
    for (const auto& other : other_jobs) {
        if (other.first != &option) arguments.exclude(option, *other.first);
    }
    arguments.flag(option);
    const Destination destination = destination_of(arguments, context, set_format, set_result);
    arguments.reject_unused(message("with --{}", option.name));
    Output output(context, destination);
    const std::vector<Effect> effects = job(context, arguments.operands());
    output.write_whole([&](const Page& page) {
        for (const Effect& effect : effects) write_effect(page, context.game(), effect, std::nullopt);
    });
}

/// In `--new Old Tom mind=2`, the option has taken only "Old".
void refuse_split_name(Arguments& arguments) {
    const std::vector<std::string>& words = arguments.operands();
    if (!arguments.given(new_option) || words.empty() || words.front().find('=') != std::string::npos) return;
    if (words.size() > 1 && words[1].find_first_of("=+-") == 0) return;
    fail("'{0}' has no = after it; if it is part of the name, put that in quotes: --new \"{1} {0}\"",
         shortened(words.front()), shortened(*arguments.text(new_option)));
}

StepOptions step_options_of(Arguments& arguments, Context& context) {
    const Roster& people = context.people();
    const bool names_its_roller = arguments.given(by_option);
    StepOptions options{line_options_of(arguments, context, by_option), names_its_roller,
                        arguments.flag(base_option)};
    if (const std::optional<std::string> name = arguments.text(new_option)) {
        if (key_for(*name).empty()) fail("--new needs a name with a letter or digit in it");
        options.newcomer = Person{printable(trimmed(*name))};
        options.changes_start = true;
        if (people.is_a_short_name(*name))
            context.console.warn(
                message("'{}' has meant someone else, and will now mean the new person", *name));
    }
    return options;
}

void run_set(Arguments& arguments, Context& context) {
    for (const auto& [option, job] : other_jobs) {
        if (arguments.given(*option)) return do_other_job(arguments, context, *option, job);
    }
    refuse_split_name(arguments);
    const std::vector<Assignment> assignments = assignments_in(arguments.operands());
    const StepOptions options = step_options_of(arguments, context);
    if (assignments.empty() && !options.newcomer)
        fail("set needs a change, as in 'set piers.vitality-=1d6', or --new, --undo or --reset");
    const std::vector<Step> steps = steps_for(context, assignments, options);
    if (!steps.empty()) context.warn(steps.front().program.warnings);
    if (const std::optional<Precision> precision = odds_request(arguments))
        return show_odds_of_change(arguments, context, steps, *precision);
    roll_and_change(arguments, context, options.newcomer, steps);
}

}  // namespace

Command set_command() {
    return {"set",
            Operands::changes,
            phrase("Wound, heal or add a person"),
            set_description,
            {{"piers.vitality-=1d6", phrase("A wound")},
             {"--new Bia physical=3 mind=2", phrase("A new person")},
             {"party.luck+=1", phrase("For everyone in party.csv")},
             {"--base piers.physical+=1", phrase("Experience")},
             {R"('ana.gear+="rope"')", phrase("Words, and lists of them")},
             {"--undo", phrase("Take back the last change")},
             {"--reset piers", phrase("As he started")}},
            {{phrase("Changes"),
              {&base_option, &new_option, &undo_option, &reset_option, &remove_option, &by_option,
               &rules_option}},
             {phrase("Ledger"), {&rename_option, &forget_option, &compact_option}},
             campaign_group(),
             dice_group_without_count(),
             {phrase("Odds"), {&odds_option, &exact_option}},
             output_group(set_format)},
            run_set};
}

}  // namespace rpgtool::commands
