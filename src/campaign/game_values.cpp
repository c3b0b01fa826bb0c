#include "campaign/game_values.hpp"

#include "campaign/read/cells.hpp"

namespace rpgtool {

namespace {

/// The game's rule for a value, and how well the value's name suits it: the lower, the better.
std::pair<const ValueRule*, std::ptrdiff_t> best_rule_for(const Game& game, const Value& value,
                                                          const Person& person) {
    constexpr std::ptrdiff_t after_all_others = 1000;
    const auto rank_in = [](const ValueRule& rule, const std::string& key) {
        return key == rule.key ? -1 : 1 + (std::ranges::find(rule.also, key) - rule.also.begin());
    };
    if (const ValueRule* const rule = game.values.find(value.key()))
        return {rule, rank_in(*rule, value.key())};
    std::string_view current = value.key();
    if (const ValueRule* const rule = consume(current, "current_") ? game.values.find(current) : nullptr)
        return {rule, after_all_others - 1};
    const std::string& short_key = value.short_key();
    const ValueRule* const rule = short_key.empty() ? nullptr : game.values.find(short_key);
    if (rule == nullptr || value.is_clutter || person.find(short_key) != &value) return {};
    return {rule, after_all_others + rank_in(*rule, short_key)};
}

/// The number in a column beside the value's, such as "Max HP". A card then has no need to show that.
std::optional<Score> take_number_beside(Person& person, const Value& value,
                                        std::initializer_list<std::pair<const char*, const char*>> affixes) {
    for (Value& other : person.values) {
        for (const auto& [before, after] : affixes) {
            std::string_view key = other.key();
            if (other.score() == nullptr || !consume(key, before) || !key.ends_with(after)) continue;
            key.remove_suffix(std::string_view(after).size());
            if (key != value.key() && std::ranges::count(value.name->also, key) == 0) continue;
            other.is_clutter = true;
            return *other.score();
        }
    }
    return std::nullopt;
}

void read_by_rule(Value& value, const ValueRule& rule, const Game& game, Person& person) {
    const std::optional<std::string> words = value.words();
    if (const std::optional<Score> part = rule.max && words ? part_of_a_whole(*words) : std::nullopt) {
        value.content = rule.max_is_start ? *part : Score{part->now, part->now};
        value.cell = std::make_shared<const std::string>(*words);
    }
    auto* const score = std::get_if<Score>(&value.content);
    if (score == nullptr) return;
    if (const std::optional<Score> bracket =
            rule.in_brackets ? take_number_beside(person, value, {{"", "_bracket"}}) : std::nullopt) {
        const CampaignNames names({game}, &person);
        if (value_of(names.meaning_of(*rule.in_brackets), names) != Value::Content(Score{}))
            *score = *bracket;
    }
    if (!rule.max_is_start) return;
    if (const std::optional<Score> top = take_number_beside(
            person, value, {{"max_", ""}, {"maximum_", ""}, {"", "_max"}, {"", "_maximo"}}))
        score->start = top->now;
    if (const std::optional<Score> now = take_number_beside(
            person, value, {{"current_", ""}, {"", "_current"}, {"", "_atual"}, {"", "_atuais"}}))
        score->now = now->now;
}

/// Those of the game's that a column of conditions lists.
void mark_listed_conditions(const Game& game, Person& person) {
    const auto column = std::ranges::find_if(person.values, [](const Value& value) {
        return value.key() == "conditions" || value.key() == "condicoes";
    });
    for (const std::string& word :
         words_of(column != person.values.end() ? column->words().value_or("") : "", ",;")) {
        const ValueRule* const rule = game.values.find(key_for(word));
        if (rule != nullptr && rule->is_condition) person.add_if_new(rule->key, Score{1, 1});
    }
}

Value made_by(const ValueRule& rule, Value::Content content) {
    Value value(std::make_shared<const ValueName>(ValueName{rule.label, rule.key, "", rule.also}),
                std::move(content));
    value.origin = Value::Origin::game;
    return value;
}

}  // namespace

void GameKeys::rename(Value& value, const ValueRule& rule, Person& person) {
    for (const char* const ending : {"_dice", "_bracket"}) {
        Value* const implied = value.cell ? person.find(value.key() + ending) : nullptr;
        if (implied != nullptr && person.find(rule.key + ending) == nullptr)
            implied->rename(implied->label(), rule.key + ending);
    }
    if (renamed_.size() > 2 * max_values) renamed_.clear();
    std::shared_ptr<const ValueName>& known = renamed_[value.name];
    if (!known) {
        ValueName name = *value.name;
        name.filed_key = value.filed_key();
        const auto answer_to = [&](const std::string& key) {
            if (std::ranges::count(name.also, key) == 0) name.also.push_back(key);
        };
        answer_to(std::exchange(name.key, rule.key));
        std::ranges::for_each(rule.also, answer_to);
        known = std::make_shared<const ValueName>(std::move(name));
    }
    value.name = known;
}

void GameKeys::apply_to(Person& person) {
    if (game_.values.all().empty()) return;
    std::map<const ValueRule*, std::pair<std::ptrdiff_t, Value*>> best;
    for (Value& value : person.values) {
        const auto [rule, rank] = best_rule_for(game_, value, person);
        if (rule == nullptr) continue;
        const auto [place, is_new] = best.try_emplace(rule, rank, &value);
        if (rank < place->second.first) place->second = {rank, &value};
    }
    for (const auto& [rule, found] : best) rename(*found.second, *rule, person);
    for (const auto& [rule, found] : best) read_by_rule(*found.second, *rule, game_, person);
    mark_listed_conditions(game_, person);
}

std::optional<Value> default_for(const Game& game, const Person& person, std::string_view key) {
    const ValueRule* const rule = game.values.find(key);
    if (rule == nullptr || !rule->fallback) return std::nullopt;
    const CampaignNames names({game}, &person);
    return made_by(*rule, value_of(names.meaning_of(*rule->fallback), names));
}

std::optional<Value> value_or_default(const Game& game, const Person& person, std::string_view key) {
    if (const Value* const own = person.find(key)) return *own;
    try {
        return default_for(game, person, key);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void refresh_defaults(const Game& game, Person& person) {
    for (Value& value : person.values) {
        auto* const score = std::get_if<Score>(&value.content);
        const ValueRule* const rule =
            value.origin == Value::Origin::game ? game.values.find(value.key()) : nullptr;
        if (score == nullptr || rule == nullptr || !rule->fallback) continue;
        const CampaignNames names({game}, &person);
        Value::Content fresh;
        try {
            fresh = value_of(names.meaning_of(*rule->fallback), names);
        } catch (const Error&) {
            continue;  // What it was worked out from has gone.
        }
        const auto* const start = std::get_if<Score>(&fresh);
        std::int64_t wound = 0;
        Score moved;
        if (start != nullptr && !__builtin_sub_overflow(score->now, score->start, &wound) &&
            !__builtin_add_overflow(start->now, wound, &moved.now))
            *score = {start->now, moved.now};
    }
}

Person with_game_values(const Game& game, Person person) {
    if (person.has_hidden_values) return person;
    const CampaignNames names({game}, &person);
    std::vector<Value> more;
    for (const ValueRule& rule : game.values.all()) {
        if (rule.is_condition || person.find(rule.key) != nullptr) continue;
        try {
            if (rule.derived) more.push_back(made_by(rule, value_of(&*rule.derived, names)));
            if (rule.fallback)
                more.push_back(made_by(rule, value_of(names.meaning_of(*rule.fallback), names)));
        } catch (const Error&) {
            continue;  // A roll that reads it will say why.
        }
    }
    person.values.insert(person.values.end(), more.begin(), more.end());
    return person;
}

Limits limits_of(const Game& game, const Person& person, std::string_view key) {
    Limits limits;
    const std::optional<Value> value = value_or_default(game, person, key);
    const ValueRule* const rule = game.values.find(value ? value->key() : key);
    if (rule == nullptr) return limits;
    const CampaignNames names({game}, &person);
    const auto read = [&](const std::optional<NamedRoll>& bound, std::int64_t& limit) {
        // A value that is only now being made has no start.
        if (!bound || (!value && !parse_signed(bound->body))) return;
        const Value::Content content = value_of(names.meaning_of(*bound), names);
        if (const auto* const score = std::get_if<Score>(&content)) limit = score->now;
    };
    read(rule->min, limits.low);
    read(rule->max, limits.high);
    if (value && value->score() != nullptr) return limits.around(value->score()->now);
    return {limits.low, std::max(limits.low, limits.high)};
}

std::optional<Value::Content> weapon_value(const Game& game, const Person& person, const Attack& attack,
                                           std::string_view key) {
    const std::unique_ptr<OuterNames> names =
        CampaignNames({game}, &person, Scene{&person, nullptr, &attack}).of("weapon");
    try {
        const std::optional<OuterNames::Meaning> meaning = names->find(key);
        return meaning ? std::optional(value_of(*meaning, *names)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<std::int64_t> weapon_number(const Game& game, const Person& person, const Attack& attack,
                                          std::string_view key) {
    if (value_of_attack(game, attack, key) == nullptr && game.weapon.find(key) == nullptr && key != "bonus")
        return std::nullopt;
    const std::optional<Value::Content> content = weapon_value(game, person, attack, key);
    const Score* const score = content ? std::get_if<Score>(&*content) : nullptr;
    return score != nullptr ? std::optional(score->now) : std::nullopt;
}

std::optional<std::string> weapon_text(const Game& game, const Person& person, const Attack& attack,
                                       std::string_view key) {
    const Value* const own = attack.find(key);
    if (own != nullptr && own->roll() != nullptr) return own->roll()->body;
    if (own != nullptr && own->words()) return own->words();
    if (const std::optional<Value::Content> content = weapon_value(game, person, attack, key)) {
        const auto* const score = std::get_if<Score>(&*content);
        return score != nullptr ? std::to_string(score->now) : std::get<std::string>(*content);
    }
    const NamedRoll* const fallback = game.weapon.find(key);
    return fallback != nullptr ? std::optional(fallback->body) : std::nullopt;
}

}  // namespace rpgtool
