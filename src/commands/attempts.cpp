#include "commands/attempts.hpp"

#include "campaign/game_check.hpp"
#include "fight/tactics.hpp"
#include "notation/parse/scanner.hpp"
#include "run/fights.hpp"
#include "run/rollers.hpp"

namespace rpgtool::commands {
namespace {

using WordList = std::span<const std::string>;

constexpr std::size_t most_words_in_a_name = 6;

std::string name_in(WordList words) {
    return std::string(unquoted(joined(words, " ")));
}

/// How many of the first words make a whole name, or 0.
std::size_t length_of_name(WordList words, const std::function<bool(const std::string&)>& is_a_whole_name) {
    for (std::size_t count = std::min(words.size(), most_words_in_a_name); count > 0; --count) {
        if (std::ranges::none_of(words.first(count),
                                 [](const std::string& word) { return word.find_first_of("=+") != npos; }) &&
            is_a_whole_name(name_in(words.first(count))))
            return count;
    }
    return 0;
}

std::vector<std::string> attack_names(const Person* person) {
    std::vector<std::string> names;
    for (const Attack& attack : person != nullptr ? std::span(person->attacks) : std::span<const Attack>())
        names.push_back(key_for(attack.name));
    return names;
}

[[noreturn]] void refuse_unknown_action(const std::string& typed, const Person* self, const Game& game) {
    if (game.actions.all().empty())
        fail_with(
            ErrorCode::unknown_name,
            R"(there are no actions without a game; give --game, or write game = "5e" in the campaign file; 'rpgtool game' lists those that ship)");
    std::vector<std::string> names = attack_names(self);
    for (const Action& action : game.actions.all()) names.push_back(action.roll.name);
    if (self == nullptr)
        throw UnknownName(
            message("there is no action '{}'; if it is an attack, say whose with --as; if not, {}",
                    shortened(typed), suggestion(typed, names)));
    throw UnknownName(message("{} has no attack or action '{}'; {}", self->name, shortened(typed),
                              suggestion(typed, names)));
}

/// Someone in the fight who has this attack, or null.
const Person* fighter_with(const std::string& attack, Context& context) {
    for (const Person* fighter : whose_turn(context) != nullptr ? context.campaign->people().fighters()
                                                                : std::vector<const Person*>()) {
        if (fighter != nullptr && fighter->find_attack(attack) != nullptr) return fighter;
    }
    return nullptr;
}

/// Takes the action's name, or the attack's, off the words.
void take_action(WordList& words, Attempt& attempt, Context& context) {
    const Game& game = context.game();
    const Person* const self = attempt.self;
    const std::vector<std::string> attacks = attack_names(self);
    const std::size_t length = length_of_name(
        words, [&](const std::string& name) { return std::ranges::count(attacks, key_for(name)) > 0; });
    const std::string name = name_in(words.first(std::max<std::size_t>(length, 1)));
    words = words.subspan(std::max<std::size_t>(length, 1));
    attempt.action = game.actions.find(key_for(name));
    if (self != nullptr && (length > 0 || attempt.action == nullptr))
        attempt.weapon = self->find_attack(name);
    if (attempt.weapon != nullptr && !game.actions.all().empty() &&
        (attempt.action == nullptr || attempt.weapon->find("action") != nullptr))
        attempt.action = &action_for(game, *self, *attempt.weapon);
    if (attempt.action != nullptr) return;
    if (const Person* const other = self == whose_turn(context) ? fighter_with(name, context) : nullptr)
        throw UnknownName(message("it is {}'s turn, and '{}' is {}'s; go on with 'next', or add --as {}",
                                  self->name, shortened(name), other->name, key_for(other->name)));
    refuse_unknown_action(name, self, game);
}

/// `sword goblin`, among five goblins.
void check_is_no_slip_for_one(const Attempt& attempt, const std::string& typed, const Game& game) {
    const std::vector<const Person*>& targets = attempt.targets;
    const bool is_one_word = typed.find(',') == npos && targets.size() > 1;
    if (is_one_word && are_of_one_creature(targets) && attempt.weapon != nullptr &&
        most_targets_of(game, *attempt.self, *attempt.action, attempt.weapon) == 1)
        fail("{} strikes one at a time; name one, such as {}{}, or list each with commas between",
             attempt.weapon->name, key_for(typed), targets.front()->copy_number);
}

/// With commas between them. In "2d4 + 2" the sign joins its neighbours.
std::string arguments_in(WordList words) {
    std::string text;
    for (const std::string& word : words) {
        const bool is_a_sign = word.find_first_not_of("+-*/=") == npos || word.find_first_of("*/=,)") == 0;
        const bool goes_on =
            is_a_sign || text.empty() || std::string_view("+-*/=,(").find(text.back()) != npos;
        text += (text.empty() ? "" : goes_on ? " " : ", ") + word;
    }
    return text;
}

}  // namespace

std::vector<const Person*> take_targets(WordList& words, std::size_t spare, Context& context) {
    const Roster& people = context.people();
    const auto is_one_name = [&](std::string_view name) {
        const bool is_one_word = name.find(' ') == npos || unquoted(name) != name;
        const auto is_a_copy = [&] {  // Such as "hewer 1".
            const Person* const found = is_digit(name.back()) ? people.find(name) : nullptr;
            return found != nullptr && found->is_a_copy();
        };
        return !name.empty() && name.find_first_of("=+") == npos &&
               (is_one_word || is_a_copy() || !people.named(name).empty() ||
                !people.creatures().named(name).empty());
    };
    const auto are_names = [&](std::size_t count) {
        const std::string text = joined(words.first(count), " ");
        return (text.find(", ") != npos && is_one_name(text)) ||
               std::ranges::all_of(split(text, ","), is_one_name);
    };
    std::size_t count =
        std::clamp<std::size_t>(words.size() - std::min(spare, words.size()), 1, 2 * max_targets);
    while (count > 1 && !are_names(count)) --count;
    std::vector<const Person*> targets;
    const std::vector<Chosen> named = people.choose(replaced(name_in(words.first(count)), "\"", ""));
    const auto is_of_copies = [](const Chosen& each) {
        return each.is_of_a_group && each.person->is_a_copy();
    };
    const std::optional<FightView> fight =
        std::ranges::any_of(named, is_of_copies) ? open_fight_of(context) : std::nullopt;
    for (const Chosen& chosen : named) {
        if (!fight || !is_of_copies(chosen) || !fight->is_down(chosen.person->name))
            targets.push_back(chosen.person);
    }
    if (targets.empty())
        fail("all of those are down; to mean one of them, name it, as in {}",
             key_for(named.front().person->name));
    words = words.subspan(count);
    return targets;
}

Attempt attempt_in(WordList words, const Person* self, const std::optional<std::string>& with,
                   Context& context) {
    const Game& game = context.game();
    const Roster& people = context.people();
    Attempt attempt{.self = self};
    take_action(words, attempt, context);
    const std::string& name = attempt.action->roll.name;
    const Needs needs = needs_of(*attempt.action, game, [&]() -> const Roster& { return people; });
    if (!needs.target && !words.empty() && attempt.action->roll.parameters.empty()) {
        fail("'{0}' takes no target or argument; for someone to do it, write: do {0} --as {1}", name,
             shortened(words.front()));
    }
    if (self == nullptr && (needs.self || attempt.action->refills || with))
        fail("who does it? Add --as and a name, as in: do {} --as ana", name);

    if (with) {
        if (attempt.weapon != nullptr && attempt.weapon->name != name)
            fail("this names an attack already; leave --with out");
        if (!needs.weapon) fail("'{}' uses no attack; leave --with out", name);
        attempt.weapon = self->find_attack(*with);
        if (attempt.weapon == nullptr)
            throw UnknownName(message("{} has no attack '{}'; {}", self->name, shortened(*with),
                                      suggestion(*with, attack_names(self))));
    } else if (needs.weapon && attempt.weapon == nullptr) {
        attempt.weapon = usual_attack_for(*attempt.action, game, *self);
    }
    if (needs.target) {
        if (words.empty() || words.front().find('=') != npos)
            fail("'{0}' needs a target; name one after it, as in: do {0} goblin",
                 attempt.weapon != nullptr ? key_for(attempt.weapon->name) : name);
        const auto required = std::ranges::count_if(attempt.action->roll.parameters,
                                                    [](const Parameter& each) { return !each.fallback; });
        const WordList all = words;
        attempt.targets = take_targets(words, static_cast<std::size_t>(required), context);
        check_is_no_slip_for_one(attempt, name_in(all.first(all.size() - words.size())), game);
    }
    attempt.arguments = arguments_in(words);
    return attempt;
}

bool is_an_action(std::string_view line, Context& context) {
    const Game& game = context.game();
    const std::vector<std::string> words =
        game.actions.all().empty() ? std::vector<std::string>() : words_in(line);
    if (words.empty() || !is_a_name(words.front())) return false;
    const Roster& people = context.people();
    const auto as = std::ranges::find(words, "--as");
    const bool names_its_doer = as != words.end() && as + 1 != words.end();
    const std::string cast =
        names_its_doer ? std::string(unquoted(as[1])) : context.prompt_state->standing.rollers;
    const Person* self = names_its_doer ? nullptr : whose_turn(context);
    if (self == nullptr && !cast.empty()) self = people.choose(cast).front().person;
    const auto names_a_target = [&] {
        if (words.size() < 2 || words[1].starts_with('-') || words[1].find_first_of(".=+") != npos)
            return false;
        const std::string target(split(unquoted(words[1]), ",").front());
        return !parse_signed(target) && (people.find(target) != nullptr || !people.group(target).empty() ||
                                         people.creatures().find(target) != nullptr);
    };
    const bool is_known = game.actions.find(key_for(words.front())) != nullptr ||
                          (self != nullptr && self->find_attack(words.front()) != nullptr) ||
                          fighter_with(words.front(), context) != nullptr;
    if (!is_known && whose_turn(context) == nullptr) return false;
    const bool could_be_a_roll = syntax::reads_as_dice(words.front()) || syntax::is_reserved(words.front()) ||
                                 (self != nullptr && self->find(key_for(words.front())) != nullptr) ||
                                 names_for(context, self).find_roll(words.front()) != nullptr;
    // In a fight, a word before a target is a slip for an attack.
    return is_known ? !could_be_a_roll || names_a_target() : !could_be_a_roll && names_a_target();
}

}  // namespace rpgtool::commands
