#include "campaign/action.hpp"

namespace rpgtool {
namespace {

using syntax::Sign;

void check_attack(const Attempt& attempt, const Game& game) {
    if (attempt.targets.size() > max_targets)
        fail_with(ErrorCode::over_limit, "this is over the limit of {} targets; name fewer", max_targets);
    if (attempt.weapon == nullptr) return;
    const Person& self = *attempt.self;
    const Attack& attack = *attempt.weapon;
    const std::optional<std::int64_t> most = weapon_number(game, self, attack, "targets");
    if (most && std::ssize(attempt.targets) > *most)
        fail("{}'s {} can strike no more than {} at once; name fewer targets", self.name, attack.name, *most);
}

/// A node that is written nowhere, and whose errors point at the statement.
syntax::Operand node_for(const syntax::Statement& statement, syntax::Form form,
                         syntax::Type type = syntax::Type::number, std::optional<std::int64_t> known = {}) {
    return std::make_shared<const syntax::Node>(
        syntax::Node{statement.source, statement.source.begin, type, known, std::move(form)});
}

syntax::Operand amount_in(const syntax::Statement& change) {
    return node_for(change, syntax::Name{change.slot.value_or(0)}, change.value->type, change.value->known);
}

void add_to(Chance& sum, const Chance& more) {
    if (sum.fraction && more.fraction) {
        sum = chance_of(Fraction(Fraction(*sum.fraction) + Fraction(*more.fraction)));
    } else {
        sum = chance_of(sum.probability + more.probability);
    }
}

}  // namespace

Act act_for(Sign sign, syntax::Type type) {
    if (type != syntax::Type::words) return sign == Sign::equals ? Act::set : Act::shift;
    return sign == Sign::equals ? Act::write : sign == Sign::plus ? Act::add_word : Act::take_word;
}

const Action& action_for(const Game& game, const Person& person, const Attack& attack) {
    const std::string name = action_of(game, person, attack);
    const Action* const action = game.actions.find(key_for(name));
    if (action == nullptr)
        fail("{}'s {} is made by the action '{}', which this game lacks; add it under [actions]", person.name,
             attack.name, name);
    return *action;
}

std::string action_of(const Game& game, const Person& person, const Attack& attack) {
    return game.as_its_own(weapon_text(game, person, attack, "action").value_or(""));
}

const Attack* usual_attack_for(const Action& action, const Game& game, const Person& person) {
    std::vector<const Attack*> attacks;
    for (const std::string& name : person.routine()) attacks.push_back(person.find_attack(name));
    for (const Attack& attack : person.attacks) attacks.push_back(&attack);
    std::erase(attacks, nullptr);
    const auto suited = std::ranges::find_if(attacks, [&](const Attack* attack) {
        return game.actions.find(key_for(action_of(game, person, *attack))) == &action;
    });
    return suited != attacks.end() ? *suited : attacks.empty() ? nullptr : attacks.front();
}

std::optional<std::int64_t> uses_left(const Game& game, const Person& person, const Attack& attack) {
    const std::optional<std::int64_t> uses = weapon_number(game, person, attack, "uses");
    return uses ? std::optional(std::max(*uses, attack.used) - attack.used) : std::nullopt;
}

ParsedAction::ParsedAction(Attempt attempt, const NameSources& sources, ParseContext context)
    : game_(sources.game), attempt_(std::move(attempt)) {
    check_attack(attempt_, game_);
    const auto names_with = [&](const Person* target) {
        return CampaignNames(sources, attempt_.self, Scene{attempt_.self, target, attempt_.weapon});
    };
    const CampaignNames before_targets = names_with(nullptr);
    std::deque<CampaignNames> names;
    std::vector<const OuterNames*> for_each_part;
    for (const Person* target : attempt_.targets)
        for_each_part.push_back(&names.emplace_back(names_with(target)));
    if (names.empty()) for_each_part.push_back(&before_targets);
    context.outer_names = &before_targets;
    const Action& action = *attempt_.action;
    line_ = parse_action(formatted("{}({})", action.roll.name, attempt_.arguments),
                         action.once ? &*action.once : nullptr, action.roll, for_each_part, context);

    for (std::size_t part = 0; part < part_count(); ++part) {
        for (auto [number, end] = statements_of(part); number < end; ++number) {
            const syntax::Statement& statement = program().statements()[number];
            const std::optional<syntax::ValueChange>& change = statement.change;
            if (!change) continue;
            const Person* const person =
                change->whose == syntax::ValueChange::Whose::self ? attempt_.self : target_of(part);
            changings_.push_back({number, part, person, value_changed_by(statement, *person), change->sign});
        }
    }
}

Value ParsedAction::value_changed_by(const syntax::Statement& statement, const Person& person) const {
    const syntax::ValueChange change = statement.change.value_or(syntax::ValueChange{});
    const std::string key = key_for(change.key);
    const bool gives_words = statement.value->type == syntax::Type::words;
    const ValueRule* const rule = game_.values.find(key);
    const Value* const own = person.find(key);
    const std::optional<Value> value = own != nullptr ? *own : default_for(game_, person, key);
    if (rule != nullptr && rule->derived && !value)
        fail("{} is derived, and cannot be changed; change what it is worked out from", rule->key);
    if (!value && change.sign != Sign::equals && !gives_words)
        refuse_missing_value(person, rule != nullptr ? *rule : ValueRule{key});
    if (!value) return {key, gives_words ? Value::Content(std::string()) : Score{}, Value::Origin::play};
    if (gives_words == (value->score() != nullptr)) {
        fail("{}'s {} is '{}', and this would change it by {}; mend it in {}", person.name, key,
             value->score() != nullptr ? std::to_string(value->score()->now)
                                       : shortened(value->text().value_or("")),
             gives_words ? phrase("words") : phrase("a number"), person.place);
    }
    return *value;
}

const syntax::Statement* ParsedAction::result_of(std::size_t part) const {
    const syntax::Statement& last = program().statements()[line_.ends[part] - 1];
    return last.is_result() ? &last : nullptr;
}

void ParsedAction::check_can_be_done() const {
    for (const Changing& changing : changings_) {
        // Games have changes that are 0 for most, such as a cost that few attacks have.
        const bool is_none =
            changing.sign != Sign::equals && program().statements()[changing.statement].value->known == 0;
        if (!is_none) check_can_be_changed(*changing.person);
    }
    if (attempt_.weapon != nullptr && uses_left(game_, *attempt_.self, *attempt_.weapon) == 0)
        fail("{0}'s {1} has no uses left; rest, or run: set --reset {2}.{3}", attempt_.self->name,
             attempt_.weapon->name, key_for(attempt_.self->name), key_for(attempt_.weapon->name));
}

std::vector<Change> ParsedAction::changes_of(std::size_t part, const RolledLine& rolled) const {
    std::vector<Change> changes;
    const Person* const self = attempt_.self;
    if (part == 0 && self != nullptr && !self->is_creature) {
        const Target whole{self->name, self->file};
        if (attempt_.weapon != nullptr && uses_left(game_, *self, *attempt_.weapon))
            changes.push_back({.act = Act::use, .target = whole, .text = attempt_.weapon->name});
        if (attempt_.action->refills) changes.push_back({.act = Act::refill, .target = whole});
    }
    std::set<std::pair<const Person*, std::string>> changed;
    for (const Changing& changing : changings_) {
        const auto& [statement, its_part, person, value, sign] = changing;
        const std::int64_t total = rolled.root.parts[statement].total;
        Change change{act_for(sign, program().statements()[statement].value->type),
                      Target{person->name, person->file, value.key()}};
        if (change.has_words()) change.text = rolled.words[total];
        if (change.has_number()) change.number = number_for(sign, total);
        // The ledger is spared what changes nothing.
        const bool is_as_it_was =
            value.origin != Value::Origin::play && !changed.contains({person, value.key()}) &&
            (change.has_words() ? value.words() == change.text : value.score()->now == total);
        if (sign == Sign::equals ? is_as_it_was : change.number == 0 && change.text.empty()) continue;
        changed.emplace(person, value.key());
        if (its_part == part) changes.push_back(std::move(change));
    }
    return changes;
}

std::vector<OddsOfChange> ParsedAction::odds_of_changes(std::size_t part, Precision precision,
                                                        Budget& budget) const {
    std::vector<OddsOfChange> all;
    for (const Changing& last : changings_) {
        if (last.part != part) continue;
        std::vector<Changing> same;
        std::ranges::copy_if(changings_, std::back_inserter(same), [&](const Changing& each) {
            return each.person == last.person && each.value.key() == last.value.key();
        });
        if (same.back().statement != last.statement) continue;
        const Score* const score = last.value.score();
        ResultOdds odds = score != nullptr ? odds_of_number(same, precision, budget)
                                           : odds_of_words(same, precision, budget);
        const std::vector<Outcome>& totals = odds.totals.outcomes;
        const bool stays = score != nullptr
                               ? totals.size() == 1 && totals.front().value == score->now
                               : odds.words.size() == 1 && odds.words.front().words == last.value.words();
        if (!stays) all.push_back({last.person, last.value, std::move(odds)});
    }
    return all;
}

/// The new value is one more result of the same line, so it has the same odds as the rolling.
ResultOdds ParsedAction::odds_of_number(std::span<const Changing> changes, Precision precision,
                                        Budget& budget) const {
    using syntax::Operator;
    const Changing& first = changes.front();
    const syntax::Statement& written = program().statements()[first.statement];
    const auto number = [&](std::int64_t value) {
        return node_for(written, syntax::Number{}, syntax::Type::number, value);
    };
    const auto apply_sign = [&](Operator sign, syntax::Operand left, syntax::Operand right) {
        return node_for(written, syntax::Arithmetic{sign, std::move(left), std::move(right)});
    };
    const Limits limits = limits_of(game_, *first.person, first.value.key());

    syntax::Operand value = number(first.value.score()->now);
    for (const Changing& change : changes) {
        const syntax::Operand amount = amount_in(program().statements()[change.statement]);
        value = change.sign == Sign::equals
                    ? amount
                    : apply_sign(change.sign == Sign::plus ? Operator::add : Operator::subtract, value,
                                 apply_sign(Operator::larger, amount, number(0)));
        value = apply_sign(Operator::smaller, apply_sign(Operator::larger, value, number(limits.low)),
                           number(limits.high));
    }
    return result_odds(program(), *value, precision, budget);
}

/// The language cannot take a word from a list. So this asks for the words of all the changes at once, and
/// makes those itself.
ResultOdds ParsedAction::odds_of_words(std::span<const Changing> changes, Precision precision,
                                       Budget& budget) const {
    const syntax::Statement& written = program().statements()[changes.front().statement];
    const auto join = [&](syntax::Operand left, syntax::Operand right) {
        return node_for(written, syntax::Join{std::move(left), std::move(right)}, syntax::Type::words);
    };
    const std::string gap(1, '\0');
    syntax::Operand all = amount_in(written);
    for (const Changing& change : changes.subspan(1))
        all = join(join(all, node_for(written, syntax::Quoted{gap}, syntax::Type::words)),
                   amount_in(program().statements()[change.statement]));

    ResultOdds odds;
    for (const auto& [texts, chance] : result_odds(program(), *all, precision, budget).words) {
        std::string words = changes.front().value.words().value_or("");
        const std::vector<std::string_view> parts = split(texts, gap);
        for (std::size_t i = 0; i < std::min(parts.size(), changes.size()); ++i)
            words =
                changed_words(words, act_for(changes[i].sign, syntax::Type::words), std::string(parts[i]));
        const auto same = std::ranges::find(odds.words, words, &WordsChance::words);
        if (same == odds.words.end()) {
            odds.words.push_back({words, chance});
        } else {
            add_to(same->chance, chance);
        }
    }
    return odds;
}

}  // namespace rpgtool
