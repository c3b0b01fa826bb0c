#include "campaign/game_check.hpp"

#include "campaign/names.hpp"

namespace rpgtool {

namespace {

using syntax::Type;

/// The type of each key that someone has, and of each that an attack has.
struct TypesInUse {
    TypesInUse() = default;
    TypesInUse(const Game& game, const Roster& roster) : people(&roster) {
        for (const Roster* list : {&roster, &roster.creatures()}) {
            for (const Person& person : list->all()) add(person, CampaignNames({game}, &person));
        }
    }

    void add(const Person& person, const CampaignNames& names) {
        const auto add_to = [&](std::map<std::string, Type>& types, const Value& value) {
            if (types.contains(value.key()) && types.at(value.key()) == Type::number) return;
            const bool is_words = std::holds_alternative<syntax::Quoted>(names.meaning_of(value, ""));
            for (const std::string& key : {value.key(), value.short_key(), value.filed_key()})
                types[key] = is_words ? Type::words : Type::number;
        };
        for (const Value& value : person.values) add_to(values, value);
        for (const Attack& attack : person.attacks) {
            for (const Value& value : attack.values) add_to(weapons, value);
        }
    }

    const Roster* people = nullptr;
    std::map<std::string, Type> values;
    std::map<std::string, Type> weapons;
};

/// Stand-ins for the arguments of a line that is being checked.
constexpr std::string_view any_number = "any_number";
constexpr std::string_view any_text = "any_words";

/// Gives each name only its type, and notes whose values were read.
class StandIns final : public OuterNames {
public:
    enum class Whose { self, target, weapon, other, clock };
    /// Which of target, weapon and rank a line may read.
    struct Reach {
        bool target = false;
        bool weapon = false;
        bool rank = false;
    };

    StandIns(const Game& game, const TypesInUse& in_use, Needs& needs, Reach reach, Whose whose = Whose::self)
        : game_(game), in_use_(in_use), needs_(needs), reach_(reach), whose_(whose) {}

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override {
        const std::string key = key_for(name);
        if (key == any_text) return Type::words;
        if (key == any_number || whose_ == Whose::clock || (reach_.rank && key == "rank"))
            return Type::number;
        if (whose_ == Whose::weapon) return weapon_value(key);
        const ValueRule* const rule = game_.values.find(key);
        const bool has_a_line = rule != nullptr && (rule->derived || rule->fallback);
        if (const NamedRoll* const roll = has_a_line ? nullptr : game_.find_roll(key)) return roll;
        needs_.self = needs_.self || whose_ == Whose::self;
        if (has_a_line) return rule->derived ? &*rule->derived : meaning_of(*rule->fallback);
        if (const auto used = in_use_.values.find(rule != nullptr ? rule->key : key);
            used != in_use_.values.end())
            return used->second;
        if (rule != nullptr) return Type::number;
        if (key == "true" || key == "false")
            throw UnknownName(message("unknown name '{}'; write 1 for yes, and 0 for no", key));
        const Message advice = suggestion(key, names());
        throw UnknownName(
            message("unknown name '{}'; {}", shortened(name),
                    advice.guess() ? advice
                                   : message("if it is a value, list it under [values], as {} = {{}}", key)));
    }

    [[nodiscard]] const NamedRoll* find_roll(std::string_view name) const override {
        return game_.find_roll(key_for(name));
    }

    [[nodiscard]] const OuterNames& within_rolls() const override {
        if (whose_ != Whose::weapon) return *this;
        if (!bearer_) bearer_ = as(Whose::self);
        return *bearer_;
    }

    [[nodiscard]] std::vector<std::string> names() const override {
        std::vector<std::string> all;
        for (const ValueRule& rule : game_.values.all()) all.push_back(rule.key);
        for (const NamedRoll& roll : game_.rolls.all()) all.push_back(roll.name);
        for (const auto& [key, type] : in_use_.values) all.push_back(key);
        return all;
    }

    [[nodiscard]] std::optional<syntax::Owner> owner() const override {
        return syntax::Owner{whose_ == Whose::target ? "target" : "self"};
    }

    [[nodiscard]] std::unique_ptr<OuterNames> of(std::string_view person) const override {
        const std::string key = key_for(person);
        if (key == "clock") return as(Whose::clock);
        if (key == "self" && reach_.weapon) return as(Whose::self);
        if (key == "target" && reach_.target) {
            needs_.target = true;
            return as(Whose::target);
        }
        if (key == "weapon" && reach_.weapon) {
            needs_.weapon = needs_.self = true;
            return as(Whose::weapon);
        }
        if (key == "target" || key == "weapon" || key == "self")
            fail("there is no {} here; only an action's roll has all of self, target and weapon", key);
        if (in_use_.people != nullptr && in_use_.people->find(person) != nullptr) return as(Whose::other);
        fail_with(ErrorCode::unknown_name, "there is nobody called '{}'; {}", shortened(person),
                  suggestion(key, spelled("self", "target", "weapon", "clock")));
    }

    [[nodiscard]] Meaning meaning_of(const NamedRoll& text) const {
        if (parse_signed(text.body)) return Type::number;
        const auto is_known = [&](const std::string& key) {
            return game_.values.find(key) != nullptr || game_.find_roll(key) != nullptr ||
                   in_use_.values.contains(key) || (reach_.rank && key == "rank");
        };
        return is_only_words(text.body, is_known) ? Meaning(Type::words) : &text;
    }

private:
    [[nodiscard]] std::unique_ptr<OuterNames> as(Whose whose) const {
        return std::make_unique<StandIns>(game_, in_use_, needs_, reach_, whose);
    }

    /// An attack may have any value, so only a near miss of a usual one is taken for a slip.
    [[nodiscard]] Meaning weapon_value(const std::string& key) const {
        if (const NamedRoll* const fallback = game_.weapon.find(key)) return meaning_of(*fallback);
        if (key == "name") return Type::words;
        std::vector<std::string> usual{"damage", "uses", "targets"};
        for (const Value& value : usual_weapon_values()) {
            if (value.key() == key) return value.score() != nullptr ? Type::number : Type::words;
            usual.push_back(value.key());
        }
        needs_.an_attack = true;
        if (std::ranges::count(usual, key) > 0) return Type::number;
        if (const auto used = in_use_.weapons.find(key); used != in_use_.weapons.end()) return used->second;
        for (const NamedRoll& fallback : game_.weapon.all()) usual.push_back(fallback.name);
        constexpr std::size_t fewest_letters = 4;  // Short keys are all alike.
        if (const Message advice = suggestion(key, usual); advice.guess() && key.size() >= fewest_letters)
            throw UnknownName(message(
                "no attack has a value '{}'; {} If not, give it a default under [weapon]", key, advice));
        return Type::number;
    }

    const Game& game_;
    const TypesInUse& in_use_;
    Needs& needs_;
    Reach reach_;
    Whose whose_;
    mutable std::unique_ptr<OuterNames> bearer_;
};

/// Calls `parse` with a call of the roll. An argument may be a number or words, so the roll is sound if any
/// choice of those parses.
void with_some_arguments(const NamedRoll& roll, const std::function<void(const std::string&)>& parse) {
    constexpr std::size_t most_tried = 4;
    const auto required = static_cast<std::size_t>(std::ranges::count_if(
        roll.parameters, [](const Parameter& parameter) { return !parameter.fallback; }));
    std::optional<Message> fault;
    for (unsigned choice = 0; choice < 1U << std::min(required, most_tried); ++choice) {
        unsigned are_words = choice;
        const std::string arguments = joined(roll.parameters, ", ", [&](const Parameter& parameter) {
            return std::string(!parameter.fallback && std::exchange(are_words, are_words / 2) % 2 == 1
                                   ? any_text
                                   : any_number);
        });
        try {
            return parse(formatted("{}({})", roll.name, arguments));
        } catch (const UnknownName&) {
            throw;
        } catch (const Error& error) {
            fault = fault.value_or(error.message());
        }
    }
    throw Error(fault.value_or(Message()));
}

bool reads(const syntax::Node& node, std::size_t slot) {
    const auto* const name = node.as<syntax::Name>();
    return name != nullptr ? name->slot == slot
                           : std::ranges::any_of(operands_of(node), [&](const syntax::Node* operand) {
                                 return reads(*operand, slot);
                             });
}

class GameChecker {
public:
    GameChecker(const Game& game, const PeopleIfNeeded& people) : game_(game), people_(people) {}

    void check_all() {
        for (const ValueRule& rule : game_.values.all()) {
            check(rule.derived);
            if (rule.fallback) check_text(*rule.fallback, {});
            check_number(rule.min);
            check_number(rule.max);
            check_number(rule.in_brackets);
        }
        for (const NamedRoll& fallback : game_.weapon.all()) check_text(fallback, {.weapon = true});
        for (const NamedRoll& roll : game_.rolls.all()) {
            // A campaign's roll is parsed when it is used, as it may be for one person alone.
            if (roll.is_of_a_game && !roll.is_shipped) check_roll(roll);
        }
        for (const Action& action : game_.actions.all()) {
            if (!action.roll.is_shipped || (action.once && !action.once->is_shipped)) needs_of(action);
        }
        check_fight();
    }

    Needs needs_of(const Action& action) {
        attempt([&] {
            with_some_arguments(action.roll, [&](const std::string& call) {
                const StandIns before_targets = stand_ins({.weapon = true});
                const StandIns names = stand_ins({.target = true, .weapon = true});
                const ActionLine line =
                    parse_action(call, action.once ? &*action.once : nullptr, action.roll,
                                 std::array<const OuterNames*, 1>{&names}, context_for(before_targets));
                needs_.changes.clear();
                for (const syntax::Statement& statement : line.program.statements()) {
                    const RollBody* const body = line.program.body_at(statement.source.begin);
                    check_is_no_slip_for_a_change(line.program, statement);
                    const bool is_in_once = action.once && body == &line.program.bodies.begin()->second;
                    if (!statement.change) continue;
                    needs_.changes.push_back(*statement.change);
                    check_change(line.program, statement, *statement.change,
                                 is_in_once ? before_targets : names);
                }
            });
        });
        return needs_;
    }

private:
    [[nodiscard]] StandIns stand_ins(StandIns::Reach reach) { return {game_, in_use_, needs_, reach}; }

    [[nodiscard]] ParseContext context_for(const OuterNames& names) const {
        const auto defaults = [this](std::optional<RuleSet> rules) {
            return Pool{.rules = rules.value_or(game_.rules.value_or(RuleSet::classic))};
        };
        return {.pool_defaults = defaults, .outer_names = &names};
    }

    /// Reads the people only if the game alone does not make sense of a line.
    void attempt(const std::function<void()>& parse) {
        try {
            return parse();
        } catch (const Error&) {
            if (in_use_.people != nullptr) throw;
        }
        in_use_ = TypesInUse(game_, people_());
        parse();
    }

    void check(const std::optional<NamedRoll>& line) {
        if (line && !line->is_shipped) attempt([&] { parse_call(*line, context_for(stand_ins({}))); });
    }

    void check_number(const std::optional<NamedRoll>& line) {
        if (!line || line->is_shipped) return;
        attempt([&] {
            const Program program = parse_call(*line, context_for(stand_ins({})));
            if (program.root->type == Type::words)
                program.fail_at(program.bodies.begin()->second.begin,
                                phrase("a number is needed here, and this gives words"));
        });
    }

    void check_text(const NamedRoll& text, StandIns::Reach reach) {
        if (text.is_shipped) return;
        attempt([&] {
            const StandIns names = stand_ins(reach);
            if (std::holds_alternative<const NamedRoll*>(names.meaning_of(text)))
                parse_call(text, context_for(names));
        });
    }

    void check_roll(const NamedRoll& roll) {
        attempt([&] {
            const StandIns names = stand_ins({.target = true, .weapon = true});
            with_some_arguments(roll, [&](const std::string& call) { parse_line(call, context_for(names)); });
        });
    }

    void check_change(const Program& program, const syntax::Statement& statement,
                      const syntax::ValueChange& change, const StandIns& names) const {
        const bool is_of_self = change.whose == syntax::ValueChange::Whose::self;
        const ValueRule* const rule = game_.values.find(key_for(change.key));
        try {
            const std::unique_ptr<OuterNames> whose = names.of(is_of_self ? "self" : "target");
            const std::optional<OuterNames::Meaning> meaning = whose->find(change.key);
            if (rule != nullptr && rule->derived)
                fail("{} is derived, and cannot be changed; change what it is worked out from", rule->key);
            const Type* const type = meaning ? std::get_if<Type>(&*meaning) : nullptr;
            if (type == nullptr && rule == nullptr)
                fail("{0} is a roll, and cannot be changed; if it is a value too, list it under [values]",
                     change.key);
            if (type != nullptr && (*type == Type::words) != (statement.value->type == Type::words))
                fail(
                    R"(words and numbers do not mix; a value that is words needs a default in words, such as default = "")");
        } catch (const Error& error) {
            program.fail_at(statement.source.begin, error.message());
        }
    }

    /// Such as luck = luck - 1, where nothing reads the new luck.
    void check_is_no_slip_for_a_change(const Program& program, const syntax::Statement& statement) const {
        if (!statement.slot || statement.change || program.body_at(statement.source.begin) == nullptr ||
            game_.values.find(key_for(statement.name)) == nullptr)
            return;
        const auto reads_it = [&](const syntax::Operand& node) {
            return reads(*node, statement.slot.value_or(0));
        };
        if (!reads_it(program.root) && std::ranges::none_of(program.set_aside, reads_it))
            program.fail_at(statement.source.begin,
                            message("this only names a number, which nothing reads; to change the value, "
                                    "write self.{0} or target.{0}",
                                    statement.name));
    }

    /// A foe may have values that no line reads, so only a key that is close to a known one is refused.
    static void check_is_no_slip(const NamedRoll& line, const std::vector<std::string>& known) {
        constexpr std::size_t shortest = 4;
        if (line.is_shipped || line.name.size() < shortest ||
            std::ranges::count(known, key_for(line.name)) > 0)
            return;
        if (const Suggestion meant = suggestion(line.name, known); meant.guess)
            fail("{}: unknown key '{}'; {}", line.place.value_or(Place{}), shortened(line.name), meant);
    }

    void check_keys_of_foes() const {
        std::vector<std::string> values;
        for (const ValueRule& rule : game_.values.all()) {
            values.push_back(rule.key);
            values.insert(values.end(), rule.also.begin(), rule.also.end());
        }
        for (const NamedRoll& line : game_.foe.values.all()) check_is_no_slip(line, values);
        std::vector<std::string> of_attacks{"damage",  "extra",  "extra_type", "uses",
                                            "targets", "action", "bonus",      "type"};
        for (const NamedRoll& line : game_.weapon.all()) of_attacks.push_back(key_for(line.name));
        for (const FoeRules* rules : {&game_.foe, &game_.trap}) {
            for (const FoeRules::Attack& attack : rules->attacks.all()) {
                for (const NamedRoll& line : attack.values.all()) check_is_no_slip(line, of_attacks);
            }
        }
    }

    void check_fight() {
        check_keys_of_foes();
        const FightRules& fight = game_.fight;
        for (const auto* line : {&fight.initiative, &fight.ties, &fight.health, &fight.down, &fight.dying})
            check_number(*line);
        if (fight.when_dying && game_.actions.find(key_for(fight.when_dying->body)) == nullptr) {
            fail("{}: there is no action '{}'; add it under [actions]",
                 fight.when_dying->place.value_or(Place{}), shortened(fight.when_dying->body));
        }
        for (const NamedRoll& line : game_.foe.values.all()) check_text(line, {.rank = true});
        for (const FoeRules* rules : {&game_.foe, &game_.trap}) {
            for (const FoeRules::Attack& attack : rules->attacks.all()) {
                for (const NamedRoll& line : attack.values.all()) check_text(line, {.rank = true});
            }
        }
    }

    const Game& game_;
    const PeopleIfNeeded& people_;
    TypesInUse in_use_;
    Needs needs_;
};

}  // namespace

void check_game(const Game& game, const PeopleIfNeeded& people) {
    GameChecker(game, people).check_all();
}

Needs needs_of(const Action& action, const Game& game, const PeopleIfNeeded& people) {
    return GameChecker(game, people).needs_of(action);
}

}  // namespace rpgtool
