#include "commands/assignments.hpp"
#include "commands/campaign_options.hpp"
#include "commands/roll_odds.hpp"
#include "commands/rollers.hpp"
#include "render/people.hpp"
#include "render/roll.hpp"

// The command `set`.

namespace rpgtool::commands {
namespace {

constexpr Phrase set_description = phrase(R"(
Changes a person's number, by a number or any roll, and shows the old and the new. Changes go into a ledger
beside the campaign file; your own files are never rewritten.
)");

constexpr Result set_result{phrase("a change"), {OutputKind::text, OutputKind::json, OutputKind::values}};
constexpr Result odds_of_change_result{phrase("odds"), {OutputKind::text, OutputKind::json}};

constexpr Option set_format = format_option(formats_of<set_result>);
constexpr Option base_option =
    flag("base", phrase("Change how they start, as experience does, and the value with it"));
constexpr Option new_option{"new", phrase("NAME"), phrase("Add this person, with the values that follow")};
constexpr Option undo_option = flag("undo", phrase("Take back the last change"));
constexpr Option reset_option = flag("reset", phrase("Return those who are named to how they started"));
constexpr Option by_option{"as", phrase("WHO"),
                           phrase("Whose values the roll reads; by default, those of whom it changes")};

/// A change whose number is still to be rolled.
struct Step {
    Change change;
    Sign sign = Sign::equals;
    std::optional<Score> was;
    Program program;
    std::string roller;  ///< If that is someone else.
};

class Planner {
public:
    Planner(Arguments& arguments, Context& context)
        : context_(context),
          people_(context.campaign->people()),
          options_(line_options_of(arguments, context, by_option)),
          changes_start_(arguments.flag(base_option)) {
        if (const std::optional<std::string> name = arguments.text(new_option)) {
            if (key_for(*name).empty()) fail("--new needs a name with a letter or digit in it");
            newcomer_ = Person{printable(trimmed(*name)), ""};
            changes_start_ = true;
            if (people_.is_a_short_name(*name))
                context.console.warn(
                    message("'{}' has meant someone else, and will now mean the new person", *name));
        }
    }

    [[nodiscard]] const std::optional<Person>& newcomer() const { return newcomer_; }

    /// One that names nobody is for whomever the one before it was.
    std::vector<Step> steps(const std::vector<Assignment>& assignments) {
        std::vector<Step> all;
        std::string who = options_.cast;
        for (const Assignment& assignment : assignments) {
            if (newcomer_ && !assignment.who.empty())
                fail("with --new, give keys with no name before them, as in: set --new Bia physical=3");
            if (!assignment.who.empty()) who = assignment.who;
            if (!newcomer_ && who.empty())
                fail("whose {0}? Name them before it, as in piers.{0}", assignment.key);
            const Cast cast = newcomer_ ? Cast{{{&*newcomer_}}} : people_.cast(who);
            const Person* const roller = sole_roller();
            if (!cast.members.empty()) warn_of_a_slip(assignment, *cast.members.front().person);
            for_each_able(context_, cast, [&](const Person& person) {
                all.push_back(step_for(person, assignment, roller != nullptr ? *roller : person));
            });
        }
        return all;
    }

private:
    void warn_of_a_slip(const Assignment& assignment, const Person& person) const {
        constexpr std::size_t fewest_letters = 4;  // Short keys are all alike.
        if (assignment.sign != Sign::equals) return;
        if (assignment.roll.starts_with("- ") || assignment.roll.starts_with("+ ")) {
            context_.console.warn(message(
                "this sets {} to {}; to change it by that, 'set --undo' and write {}=", assignment.key,
                assignment.roll, assignment.roll.front()));
        }
        if (assignment.key.size() < fewest_letters || person.find(key_for(assignment.key)) != nullptr) return;
        if (const Message advice = suggestion(assignment.key, person.keys()); advice.guess())
            context_.console.warn(
                message("'{}' is a new value for {}; {}", assignment.key, person.name, advice));
    }

    [[nodiscard]] Step step_for(const Person& person, const Assignment& assignment,
                                const Person& roller) const {
        const Value* const value = person.find(key_for(assignment.key));
        if (value != nullptr && value->score() == nullptr) {
            throw UnknownName(
                message("{}'s {} is words or a roll, and only numbers can be set; change it in their file",
                        person.name, value->key));
        }
        if (value == nullptr && assignment.sign != Sign::equals) {
            const Message advice = suggestion(assignment.key, person.keys());
            throw UnknownName(message("{} has no value '{}'; {}", person.name, assignment.key,
                                      advice.guess() ? advice : phrase("give them one with = first")));
        }
        const Act shift = changes_start_ ? Act::shift_start : Act::shift;
        const Act set = changes_start_ ? Act::set_start : Act::set;
        return {Change{assignment.sign == Sign::equals ? set : shift, person.name,
                       value != nullptr ? value->key : assignment.key},
                assignment.sign, person.score(key_for(assignment.key)),
                amount_of(assignment.roll, options_, names_for(context_, &roller)),
                &roller == &person ? "" : roller.name};
    }

    /// Null if each is to roll with their own values.
    [[nodiscard]] const Person* sole_roller() const {
        if (options_.cast.empty()) return nullptr;
        const Cast cast = people_.cast(options_.cast);
        return cast.members.size() == 1 ? cast.members.front().person : nullptr;
    }

    Context& context_;
    const People& people_;
    LineOptions options_;
    bool changes_start_;
    std::optional<Person> newcomer_;
};

/// The dice of one step.
struct Throw {
    Throw(const Step& of, Rng& source, Language language) : step(of), recorder(source, language) {}

    void write(const Page& page, const Effect& effect) const {
        // With no dice there is no cause, but it still matters whose values were read.
        if (!cause && page.format.is_plain_text && syntax::first_owner_in(*step.program.root))
            write_roll(page, {step.program, rolled, step.roller}, {});
        write_effect(page, effect, cause);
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
    options.seed_line = SeedLine::once_an_evening;
    const Destination destination = destination_of(arguments, context, set_format, set_result);
    Output output(context, destination);
    Dice dice(context, options.dice, destination.language, Explain::no);

    LedgerEntry entry;
    if (newcomer) entry.push_back({Act::add, newcomer->name});
    std::deque<Throw> throws;
    std::uint64_t index = options.skip;
    for (const Step& step : steps) {
        Throw& thrown = throws.emplace_back(step, dice.rng(), destination.language);
        if (step.program.rolls()) {
            dice.start_record(index);
            Provenance provenance = dice.provenance(index++);
            if (options.explain == Explain::yes) provenance.recorder = &thrown.recorder;
            thrown.cause.emplace(Cause{{step.program, thrown.rolled, step.roller}, provenance});
        }
        roll_notation(step.program, options.explain == Explain::yes ? thrown.recorder : dice.rng(),
                      thrown.rolled);
        const auto sign = step.sign == Sign::minus ? syntax::Operator::subtract : syntax::Operator::add;
        entry.emplace_back(step.change).number = step.program.calculate(sign, 0, thrown.rolled.total(), 0);
    }

    const std::vector<Effect> effects = context.campaign->people().change(context.files, entry);
    const bool shows_seed = index > options.skip && tells_seed(context, options);
    output.write_whole([&](const Page& page) {
        auto thrown = throws.begin();
        for (const Effect& effect : effects) {
            const bool is_of_a_value = effect.kind == Effect::Kind::value;
            if (is_of_a_value) (thrown++)->write(page, effect);
            if (!is_of_a_value && (steps.empty() || page.format.is_plain_text))
                write_effect(page, effect, std::nullopt);
        }
        const std::string seed = seed_line(page.language, dice.provenance(options.skip));
        if (shows_seed && !seed.empty() && page.format.is_plain_text) page.write(Line(seed, Ink::faint));
    });
    dice.warn_of_unused();
}

/// The odds of the new value.
void show_odds_of_change(Arguments& arguments, Context& context, const std::vector<Step>& steps,
                         Precision precision) {
    if (steps.size() != 1)
        fail("--odds is for one value of one person; give just one, as in piers.vitality-=1d6");
    const Step& step = steps.front();
    std::string text = step.program.text;
    if (step.sign != Sign::equals)
        text = formatted("{} {} ({})", step.was.value_or(Score{}).now, step.sign == Sign::plus ? '+' : '-',
                         text);
    // A new start takes the wounds along.
    if (step.change.act == Act::set_start && step.was && step.was->now != step.was->start)
        text = formatted("{} - {} + ({})", step.was->now, step.was->start, text);
    const LineOptions options = line_options_of(arguments, context, by_option);
    const Destination destination = destination_of(arguments, context, set_format, odds_of_change_result);
    arguments.reject_unused(phrase("with --odds"));
    const Person* const roller =
        context.campaign->people().find(step.roller.empty() ? step.change.name : step.roller);
    LineOdds odds = odds_of(context, amount_of(text, options, names_for(context, roller)), precision);
    odds.character = step.change.name;
    write_to(context, destination, [&](const Page& page) { write_roll_odds(page, odds, precision); });
}

/// For --undo and --reset, which roll nothing.
void take_back(Arguments& arguments, Context& context) {
    arguments.exclude(undo_option, reset_option);
    const bool undoes = arguments.flag(undo_option);
    if (undoes && !arguments.operands().empty())
        fail("--undo takes back the last change, whoever's it was; give it alone");
    if (arguments.flag(reset_option) && arguments.operands().empty())
        fail("--reset needs someone to reset, as in: set --reset piers; or a group, or all");
    const Destination destination = destination_of(arguments, context, set_format, set_result);
    arguments.reject_unused(undoes ? phrase("with --undo") : phrase("with --reset"));
    Output output(context, destination);

    People& people = context.campaign->people();
    LedgerEntry resets;
    if (!undoes) {
        for (const Cast::Member& member : people.cast(joined(arguments.operands(), " ")).members)
            resets.push_back({Act::reset, member.person->name});
    }
    const std::vector<Effect> effects =
        undoes ? people.undo(context.files) : people.change(context.files, resets);
    output.write_whole([&](const Page& page) {
        for (const Effect& effect : effects) {
            const bool says_little = effect.kind == Effect::Kind::none && resets.size() > 1;
            if (!says_little) write_effect(page, effect, std::nullopt);
        }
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

void run_set(Arguments& arguments, Context& context) {
    if (arguments.given(undo_option) || arguments.given(reset_option)) return take_back(arguments, context);
    refuse_split_name(arguments);
    const std::vector<Assignment> assignments = assignments_in(arguments.operands());
    Planner planner(arguments, context);
    if (assignments.empty() && !planner.newcomer())
        fail("set needs a change, as in 'set piers.vitality-=1d6', or --new, --undo or --reset");
    const std::vector<Step> steps = planner.steps(assignments);
    if (!steps.empty()) context.warn(steps.front().program.warnings);
    if (const std::optional<Precision> precision = odds_request(arguments))
        return show_odds_of_change(arguments, context, steps, *precision);
    roll_and_change(arguments, context, planner.newcomer(), steps);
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
             {"--undo", phrase("Take back the last change")},
             {"--reset piers", phrase("As he started")}},
            {{phrase("Changes"),
              {&base_option, &new_option, &undo_option, &reset_option, &by_option, &rules_option}},
             {phrase("Campaign"), {&campaign_option, &people_option}, Telling::by_name},
             dice_group_without_count(),
             {phrase("Odds"), {&odds_option, &exact_option}},
             output_group(set_format)},
            run_set};
}

}  // namespace rpgtool::commands
