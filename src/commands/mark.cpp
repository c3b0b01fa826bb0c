#include "campaign/campaign.hpp"
#include "commands/attempts.hpp"
#include "render/fight.hpp"
#include "run/fights.hpp"
#include "run/output.hpp"

// The commands `mark` and `unmark`.

namespace rpgtool::commands {
namespace {

constexpr Phrase mark_description = phrase(R"(
Gives someone a condition, in a fight or out of one. Any word will do, and the game's own are read by its
rolls. In a fight a condition can have an end, and 'next' says when that has come.
)");
constexpr Phrase unmark_description = phrase(R"(
Takes a condition off someone, or with none named, all that they have.
)");

constexpr Result mark_result{phrase("a change"), {OutputKind::text, OutputKind::json}};
constexpr Option mark_format = format_option(formats_of<mark_result>);
constexpr Option rounds_option{"rounds", phrase("N"),
                               phrase("It ends as the present turn comes round for the Nth time")};
constexpr Option until_option{"until", phrase("start:WHO|end:WHO"),
                              phrase("It ends at the start or the end of their next turn")};

std::optional<Until> until_of(Arguments& arguments, Context& context) {
    constexpr int most = 100'000;
    arguments.exclude(rounds_option, until_option);
    const std::optional<int> rounds = arguments.number(rounds_option, 1, most);
    const std::optional<std::string> typed = arguments.text(until_option);
    if (!rounds && !typed) return std::nullopt;
    const People& people = context.campaign->people();
    if (people.fight() == nullptr)
        fail(
            "only a fight has turns for a condition to end on; start one, or leave --rounds and --until out");
    const Turns& turns = people.fight()->turns;
    if (!typed) return Until{turns.fighter(), TurnEdge::start, turns.round + rounds.value_or(0)};

    const std::size_t colon = typed->find(':');
    const std::string edge = key_for(typed->substr(0, colon));
    const bool is_at_end = edge == "end" || edge == "fim";
    if (colon == npos || (!is_at_end && edge != "start" && edge != "inicio"))
        fail("--until takes start: or end: and a name, as in --until end:ana");
    // Of a group, it is the first to act or the last.
    const std::vector<Chosen> named = context.people().choose(typed->substr(colon + 1));
    const std::size_t fighter = Lineup(people).fighter_of(*(is_at_end ? named.back() : named.front()).person);
    // A turn that has begun is not their next.
    return Until{fighter, is_at_end ? TurnEdge::end : TurnEdge::start,
                 fighter == turns.fighter() ? turns.round + 1 : 0};
}

struct TypedCondition {
    std::string name;
    std::int64_t number = 1;
};

/// Commas part them, and so do the game's own. Other words in a row are one condition, such as "on fire".
std::vector<TypedCondition> conditions_in(std::span<const std::string> words, const Game& game) {
    std::vector<std::string> texts;
    const auto is_the_games = [&](std::string_view text) {
        return game.values.find(key_for(text.substr(0, text.find('=')))) != nullptr;
    };
    for (const std::string& item :
         words_of(replaced(replaced(joined(words, " "), " =", "="), "= ", "="), ",")) {
        bool goes_on = false;
        for (const std::string& word : words_of(item, is_the_games(item) ? "" : " ")) {
            if (goes_on && !is_the_games(word)) texts.back() += " " + word;
            if (!goes_on || is_the_games(word)) texts.push_back(word);
            goes_on = !is_the_games(word) && word.find('=') == npos;
        }
    }
    std::vector<TypedCondition> conditions;
    for (const std::string& text : texts) {
        constexpr std::size_t longest = 60;
        const std::size_t equals = text.find('=');
        const std::optional<std::int64_t> number = equals == npos ? 1 : parse_signed(text.substr(equals + 1));
        const std::string name = printable(text.substr(0, equals));
        if (!number || number < 0 || !is_a_name(key_for(name)) || name.size() > longest)
            fail("'{}' is no condition; give a word, or a word and a number, as in prone or dying=2",
                 shortened(text));
        conditions.push_back({name, *number});
    }
    return conditions;
}

void check_is_no_other_value(const std::string& name, const Person& person, const Game& game) {
    const Value* const own = person.find(key_for(name));
    const ValueRule* const rule = game.values.find(key_for(name));
    if (own != nullptr ? !is_a_condition(game, person, *own) : rule != nullptr && !rule->is_condition)
        fail("{0}'s {1} is a value, and no condition; change it with 'set', or mark another word",
             person.name, key_for(name));
}

void warn_of_slip(const std::string& name, Context& context) {
    const Suggestion advice = suggestion(key_for(name), context.game().condition_names(context.language));
    if (advice.guess && context.game().values.find(key_for(name)) == nullptr)
        context.console.warn(
            message("the game has no condition '{}', so no roll reads it; {}", name, advice));
}

void change_marks(Arguments& arguments, Context& context, std::vector<Change> changes) {
    const Destination destination = destination_of(arguments, context, mark_format, mark_result);
    Output output(context, destination);
    People& people = context.campaign->people();
    const std::optional<FightView> before = open_fight_of(context);
    std::vector<Effect> effects = people.change(context.files, {changes});
    std::erase_if(effects, [](const Effect& effect) { return effect.kind != Effect::Kind::value; });
    const std::optional<FightView> after = open_fight_of(context);
    output.write_whole([&](const Page& page) {
        for (const Effect& effect : effects) {
            const std::optional<Until>& until = changes[effect.cause].until;
            write_mark(page, context.game(), effect, until,
                       until ? Lineup(people).fight.fighters[until->fighter].name : "");
        }
        if (!before || !after) return;
        if (after->winner != before->winner) write_winner(page, *after);
        if (!page.format.is_plain_text) write_fight(page, context.game(), *after);
    });
}

void run_mark(Arguments& arguments, Context& context) {
    std::span<const std::string> words = arguments.operands();
    if (words.size() < 2) fail("mark needs someone and a condition, as in: mark ana prone");
    const std::vector<const Person*> people = take_targets(words, 1, context);
    const std::optional<Until> until = until_of(arguments, context);
    std::vector<Change> changes;
    for (const auto& [name, number] : conditions_in(words, context.game())) {
        for (const Person* person : people) {
            check_is_no_other_value(name, *person, context.game());
            changes.push_back({.act = Act::mark,
                               .target = Target{person->name, person->file, name},
                               .number = number,
                               .until = number != 0 ? until : std::nullopt});
        }
        warn_of_slip(name, context);
    }
    if (changes.empty()) fail("mark needs someone and a condition, as in: mark ana prone");
    change_marks(arguments, context, std::move(changes));
}

void run_unmark(Arguments& arguments, Context& context) {
    std::span<const std::string> words = arguments.operands();
    if (words.empty()) fail("unmark needs someone, as in: unmark ana prone");
    const std::vector<const Person*> people = take_targets(words, 0, context);
    const std::vector<TypedCondition> named = conditions_in(words, context.game());
    std::vector<Change> changes;
    std::vector<std::string> marked;
    for (const Person* person : people) {
        for (const ConditionView& condition : conditions_of(context.game(), *person, Fight())) {
            const std::string& key = marked.emplace_back(condition.value.key());
            const auto is_it = [&](const TypedCondition& each) {
                return person->find(key_for(each.name)) == person->find(key);
            };
            if (named.empty() || std::ranges::any_of(named, is_it))
                changes.push_back({Act::mark, Target{person->name, person->file, key}});
        }
    }
    if (marked.empty()) fail("{} has no condition to take off", people.front()->name);
    if (changes.empty())
        fail("{} is not marked '{}'; {}", people.front()->name, named.front().name,
             suggestion(named.front().name, marked));
    change_marks(arguments, context, std::move(changes));
}

}  // namespace

Command mark_command() {
    return {"mark",
            Operands::conditions,
            phrase("Give someone a condition, such as prone"),
            mark_description,
            {{"ana prone", phrase("Until it is taken off")},
             {"ana dying=2", phrase("With a number")},
             {"goblin stunned --rounds 2", phrase("For two rounds")},
             {"goblin prone --until end:ana", phrase("To the end of Ana's next turn")}},
            {{phrase("Its end"), {&rounds_option, &until_option}},
             campaign_group(),
             plain_output_group(mark_format)},
            run_mark};
}

Command unmark_command() {
    return {"unmark",
            Operands::conditions,
            phrase("Take a condition off"),
            unmark_description,
            {{"ana prone", phrase("That one")}, {"party", phrase("All that they have")}},
            {campaign_group(), plain_output_group(mark_format)},
            run_unmark};
}

}  // namespace rpgtool::commands
