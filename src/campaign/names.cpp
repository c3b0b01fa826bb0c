#include "campaign/names.hpp"

#include "notation/roll.hpp"
#include "rpgtool/rng/sources.hpp"

namespace rpgtool {

namespace {

Message where_to_write(const Person& person) {
    const bool has_a_line = person.is_kept() && !person.place.file.ends_with(".ledger");
    return has_a_line ? message(" in {}", person.place) : Message();
}

OuterNames::Meaning in_words_of(const Game& game, OuterNames::Meaning meaning) {
    if (auto* const quoted = std::get_if<syntax::Quoted>(&meaning))
        quoted->words = game.as_its_own(quoted->words);
    return meaning;
}

/// `clock.storm`
class ClockNames final : public OuterNames {
public:
    explicit ClockNames(std::vector<Clock> clocks) : clocks_(std::move(clocks)) {}

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override {
        return one_clock(clocks_, name).filled;
    }
    [[nodiscard]] std::vector<std::string> names() const override { return {}; }
    [[nodiscard]] std::optional<syntax::Owner> owner() const override { return std::nullopt; }

private:
    std::vector<Clock> clocks_;
};

/// `weapon.damage`
class WeaponNames final : public OuterNames {
public:
    WeaponNames(const Game& game, const Scene& scene, CampaignNames bearer)
        : game_(game), scene_(scene), bearer_(std::move(bearer)) {}

    [[nodiscard]] std::optional<Meaning> find(std::string_view name) const override {
        const std::string key = key_for(name);
        const Attack* const attack = scene_.weapon;
        if (const Value* const own = attack != nullptr ? value_of_attack(game_, *attack, key) : nullptr) {
            Meaning meaning = in_words_of(game_, bearer_.meaning_of(*own, attack->name));
            if (auto* const quoted = std::get_if<syntax::Quoted>(&meaning))
                quoted->words = folded(quoted->words);
            return meaning;
        }
        if (const NamedRoll* const fallback = game_.weapon.find(key)) return bearer_.meaning_of(*fallback);
        if (key == "name") return syntax::Quoted{attack != nullptr ? attack->name : ""};
        const auto usual = std::ranges::find(usual_weapon_values(), key, &Value::key);
        if (usual != usual_weapon_values().end()) return bearer_.meaning_of(*usual, "weapon");
        const Person& bearer = *scene_.self;
        if (attack == nullptr) {
            throw MissingValue(
                message("{} has no attack that we could read; write one under Attacks{}, or run: set "
                        "'{}.attacks=\"sword +5 (1d8+3)\"'",
                        bearer.name, where_to_write(bearer), key_for(bearer.name)));
        }
        throw MissingValue(message(
            R"({0}'s {1} has no {2}; in the campaign file, write {2} = … under [characters."{0}".attacks."{1}"])",
            bearer.name, attack->name, key));
    }
    [[nodiscard]] const OuterNames& within_rolls() const override { return bearer_; }
    [[nodiscard]] std::vector<std::string> names() const override { return {}; }
    [[nodiscard]] std::optional<syntax::Owner> owner() const override { return bearer_.owner(); }

private:
    const Game& game_;
    Scene scene_;
    CampaignNames bearer_;
};

}  // namespace

const std::vector<Value>& usual_weapon_values() {
    static const std::vector<Value> values{{"bonus", Score{}},
                                           {"type", std::string()},
                                           {"extra", Score{}},
                                           {"extra_type", std::string()},
                                           {"action", std::string("attack")}};
    return values;
}

const Value* value_of_attack(const Game& game, const Attack& attack, std::string_view key) {
    if (const Value* const own = attack.find(key); own != nullptr || game.english_by_key.empty()) return own;
    const auto found = std::ranges::find(
        attack.values, key, [&](const Value& value) { return key_for(game.as_its_own(value.key())); });
    return found == attack.values.end() ? nullptr : &*found;
}

void refuse_missing_value(const Person& person, const ValueRule& rule) {
    if (person.is_creature)
        throw MissingValue(message("{} has no {}; add it{}", person.name, rule.key, where_to_write(person)));
    throw MissingValue(message("{0} has no {1}; add it{2}, or run: set --base {3}.{1}=N", person.name,
                               rule.key, where_to_write(person), key_for(person.name)));
}

Value::Content value_of(const OuterNames::Meaning& meaning, const OuterNames& names) {
    if (const auto* const number = std::get_if<std::int64_t>(&meaning)) return Score{*number, *number};
    if (const auto* const quoted = std::get_if<syntax::Quoted>(&meaning)) return quoted->words;
    NamedRoll line = *std::get<const NamedRoll*>(meaning);
    line.kind = NamedRoll::Kind::fixed_value;
    const Program program = parse_call(line, {.outer_names = &names.within_rolls()});
    SeededRng never_rolled("");
    RolledLine rolled;
    roll_notation(program, never_rolled, rolled);
    if (program.root->type == syntax::Type::words) return rolled.words[rolled.total()];
    return Score{rolled.total(), rolled.total()};
}

OuterNames::Meaning CampaignNames::meaning_of(const Value& value, const std::string& owner) const {
    if (const Score* const score = value.score()) return score->now;
    const NamedRoll* const roll = value.roll();
    if (roll != nullptr && !std::holds_alternative<syntax::Quoted>(meaning_of(*roll))) return roll;
    const std::string words = roll != nullptr ? roll->body : value.words().value_or("");
    return syntax::Quoted{
        words,
        message("{}'s {} is words ('{}'), and a roll needs a whole number; write one{}", owner, value.key(),
                shortened(words, 30), person_ != nullptr ? where_to_write(*person_) : Message())};
}

OuterNames::Meaning CampaignNames::meaning_of(const NamedRoll& text) const {
    if (const std::optional<std::int64_t> number =
            text.kind != NamedRoll::Kind::roll ? parse_signed(text.body) : std::nullopt)
        return *number;
    const auto is_known = [&](const std::string& key) {
        return (person_ != nullptr && person_->find(key) != nullptr) ||
               sources_.game.values.find(key) != nullptr || find_roll(key) != nullptr;
    };
    if (text.parameters.empty() && is_only_words(text.body, is_known)) return syntax::Quoted{text.body};
    return &text;
}

std::optional<OuterNames::Meaning> CampaignNames::find(std::string_view name) const {
    if (sources_.slot_for && person_ != nullptr) {
        if (const std::optional<Slot> slot = sources_.slot_for(*person_, key_for(name))) return *slot;
    }
    return as_it_stands(name);
}

std::optional<OuterNames::Meaning> CampaignNames::as_it_stands(std::string_view name) const {
    const ValueRule* rule = sources_.game.values.find(key_for(name));
    if (const Value* const value = own_value(name)) {
        const Meaning meaning = meaning_of(*value, person_->name);
        const auto is_a_number = [&](const NamedRoll& fallback) {
            const CampaignNames names({sources_.game, sources_.own_rolls, sources_.people, sources_.clocks},
                                      person_);
            return std::holds_alternative<Score>(value_of(meaning_of(fallback), names));
        };
        if (rule != nullptr && rule->fallback && value->words() && is_a_number(*rule->fallback)) {
            throw MissingValue(
                message("{0}'s {1} is '{2}', and no number; write one{3}, or run: set --base {4}.{1}=N",
                        person_->name, rule->key, shortened(value->text().value_or(""), 30),
                        where_to_write(*person_), key_for(person_->name)));
        }
        return rule != nullptr ? in_words_of(sources_.game, meaning) : meaning;
    }
    // With nobody rolling, a game's roll meets no condition.
    if (rule != nullptr && (person_ == nullptr ? !rule->is_condition : person_->has_hidden_values))
        rule = nullptr;
    if (rule != nullptr && rule->derived) return &*rule->derived;
    if (rule != nullptr && rule->fallback) return meaning_of(*rule->fallback);
    if (const NamedRoll* const roll = find_roll(name)) return roll;
    if (rule != nullptr) refuse_missing_value(*person_, *rule);
    return std::nullopt;
}

std::optional<OuterNames::Meaning> CampaignNames::start_of(std::string_view name) const {
    const Value* const value = own_value(name);
    if (value != nullptr && value->score() != nullptr) return value->score()->start;
    if (value != nullptr && value->before_play) return meaning_of(*value->before_play, person_->name);
    return as_it_stands(name);
}

const NamedRoll* CampaignNames::find_roll(std::string_view name) const {
    const std::string key = key_for(name);
    const Value* const value = own_value(name);
    if (value != nullptr && value->roll() != nullptr) return value->roll();
    if (sources_.own_rolls != nullptr) {
        if (const auto own = sources_.own_rolls->find(key); own != sources_.own_rolls->end())
            return &own->second;
    }
    return sources_.game.find_roll(key);
}

std::optional<std::string> CampaignNames::key_with_ending(std::string_view name,
                                                          std::string_view ending) const {
    const ValueRule* const rule = sources_.game.values.find(key_for(name));
    const std::string key = rule != nullptr ? formatted("{}_{}", rule->key, key_for(ending)) : "";
    return sources_.game.values.has_key(key) ? std::optional(key) : std::nullopt;
}

std::vector<std::string> CampaignNames::names() const {
    std::vector<std::string> all = person_ != nullptr ? person_->keys() : std::vector<std::string>{};
    for (const ValueRule& rule : sources_.game.values.all()) {
        if (person_ != nullptr && !person_->has_hidden_values && (rule.derived || rule.fallback) &&
            person_->find(rule.key) == nullptr)
            all.push_back(rule.key);
    }
    if (sources_.own_rolls != nullptr) {
        for (const auto& [key, roll] : *sources_.own_rolls) all.push_back(roll.name);
    }
    for (const NamedRoll* roll : sources_.game.all_rolls()) all.push_back(roll->name);
    return all;
}

std::optional<syntax::Owner> CampaignNames::owner() const {
    if (person_ == nullptr) return std::nullopt;
    syntax::Owner owner{person_->name, std::nullopt, person_->has_hidden_values};
    if (const std::optional<Score> hunger = person_->score("hunger"))
        owner.hunger =
            static_cast<int>(std::clamp<std::int64_t>(hunger->now, 0, std::numeric_limits<int>::max()));
    return owner;
}

std::unique_ptr<OuterNames> CampaignNames::of(std::string_view person) const {
    const std::string key = key_for(person);
    const auto names_of = [&](const Person* other) {
        return std::make_unique<CampaignNames>(sources_, other, scene_);
    };
    if (scene_ && scene_->self != nullptr && key == "self") return names_of(scene_->self);
    if (scene_ && scene_->target != nullptr && key == "target") return names_of(scene_->target);
    if (scene_ && scene_->self != nullptr && key == "weapon")
        return std::make_unique<WeaponNames>(sources_.game, *scene_,
                                             CampaignNames(sources_, scene_->self, scene_));
    if (!sources_.people) return nullptr;
    const Roster& people = sources_.people();
    if (key == "clock" && people.find(key) == nullptr) return std::make_unique<ClockNames>(sources_.clocks());
    return people.is_empty() && !people.has_a_bestiary() ? nullptr : names_of(&people.one(person));
}

const Value* CampaignNames::own_value(std::string_view name) const {
    const Value* const value = person_ != nullptr ? person_->find(key_for(name)) : nullptr;
    if (value != nullptr && other_ != nullptr && other_->find(key_for(name)) != nullptr) {
        fail_with(ErrorCode::ambiguous_name, "whose {0}: {1}'s or {2}'s? Add --as {3} or --as {4}",
                  value->key(), person_->name, other_->name, key_for(person_->name), key_for(other_->name));
    }
    return value;
}

}  // namespace rpgtool
