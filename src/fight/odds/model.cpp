#include "fight/odds/model.hpp"

namespace rpgtool {
namespace {

syntax::Type type_of(const Value& value) {
    return value.score() != nullptr ? syntax::Type::number : syntax::Type::words;
}

}  // namespace

FightModel::FightModel(const Lineup& lineup, NameSources sources, ParseContext context)
    : lineup_(lineup),
      sources_(std::move(sources)),
      context_(std::move(context)),
      tactician_(sources_),
      tactics_(lineup.people.size()),
      standings_(lineup.people.size()),
      kind_of_(lineup.people.size()) {
    const std::vector<const Person*>& people = lineup.people;
    std::size_t most_with_uses = 0;
    for (std::size_t fighter = 0; fighter < people.size(); ++fighter) {
        if (people[fighter] == nullptr) continue;
        tactics_[fighter] = tactician_.tactics_of(*people[fighter]);
        most_with_uses = std::max(most_with_uses, tactics_[fighter].with_uses);
        for (const PlannedAttack& attack : tactics_[fighter].attacks) {
            for (const syntax::ValueChange& change : attack.needs->changes) add_column(change.key);
        }
        // Their ends belong to the fight that is open, and not to one that is only thought of.
        for (const Mark& mark :
             lineup.fight.turns.order.empty() ? std::vector<Mark>() : people[fighter]->marks) {
            if (!mark.until) continue;
            add_column(mark.key);
            timers_.push_back({fighter, column_of(mark.key), *mark.until});
        }
    }
    width_ = keys_.size() + most_with_uses;
    values_.resize(people.size() * width_);
    values_.resize(values_.size() + timers_.size(), 1);
    words_.number_of("");

    std::map<std::string, std::size_t> by_likeness;
    for (std::size_t fighter = 0; fighter < people.size(); ++fighter) {
        if (people[fighter] == nullptr) continue;
        fill_row(fighter);
        const auto [known, is_new] = by_likeness.try_emplace(likeness_of(fighter), kinds_.size());
        constexpr Steps to_parse_a_kind = 500'000;
        if (is_new) kinds_.push_back(kind_for(*people[fighter]));
        if (is_new) steps_ += to_parse_a_kind;
        kind_of_[fighter] = known->second;
        standings_[fighter] =
            kinds_[known->second].standing.standing({std::span(values_).subspan(fighter * width_), &words_});
    }
}

std::size_t FightModel::column_of(const std::string& key) const {
    return static_cast<std::size_t>(std::ranges::find(keys_, games_key_for(game(), key)) - keys_.begin());
}

void FightModel::add_column(const std::string& key) {
    if (column_of(key) == keys_.size()) keys_.push_back(games_key_for(game(), key));
}

NameSources FightModel::sources_for(std::vector<const Person*> people) const {
    NameSources sources = sources_;
    sources.slot_for = [this, people = std::move(people)](const Person& person, const std::string& key) {
        const Value* const own = person.find(key);
        const auto is_its_key = [&](const std::string& each) {
            return own != nullptr ? person.find(each) == own : each == games_key_for(game(), key);
        };
        const auto row = static_cast<std::size_t>(std::ranges::find(people, &person) - people.begin());
        const auto column = static_cast<std::size_t>(std::ranges::find_if(keys_, is_its_key) - keys_.begin());
        const std::optional<Value> value = row < people.size() && column < keys_.size()
                                               ? value_or_default(game(), person, key)
                                               : std::nullopt;
        const bool varies = value && value->roll() == nullptr;
        return varies ? std::optional(OuterNames::Slot{row * width_ + column, type_of(*value)})
                      : std::nullopt;
    };
    return sources;
}

std::string FightModel::likeness_of(std::size_t fighter) const {
    const std::optional<std::size_t> creature = fight().fighters[fighter].creature;
    if (!creature) return std::to_string(fighter);
    std::string likeness = formatted("copy of {}", *creature);
    for (const Value& value : lineup_.people[fighter]->values) {
        const bool is_in_the_row = column_of(value.key()) < keys_.size();
        if (is_in_the_row && value.origin == Value::Origin::game) continue;
        const Score score = value.score() != nullptr ? *value.score() : Score{};
        likeness += formatted("\n{} {} {} {}", value.key(), score.start, is_in_the_row ? 0 : score.now,
                              value.text().value_or(""));
    }
    return likeness;
}

void FightModel::fill_row(std::size_t fighter) {
    const Person& person = *lineup_.people[fighter];
    const std::span<std::int64_t> row = std::span(values_).subspan(fighter * width_, width_);
    for (std::size_t column = 0; column < keys_.size(); ++column) {
        const std::optional<Value> value = value_or_default(game(), person, keys_[column]);
        if (!value) continue;
        const std::string words = value->words().value_or("");
        row[column] =
            value->score() != nullptr
                ? value->score()->now
                : words_.number_of(game().values.has_key(keys_[column]) ? game().as_its_own(words) : words);
    }
    const Tactics& tactics = tactics_[fighter];
    for (std::size_t attack = 0; attack < tactics.with_uses; ++attack)
        row[keys_.size() + attack] = uses_left(game(), person, *tactics.attacks[attack].weapon).value_or(0);
}

FightModel::Kind FightModel::kind_for(const Person& person) const {
    const CampaignNames names(sources_for({&person}), &person);
    const auto line_of = [&](const std::optional<NamedRoll>& line) {
        return FightLine(parse_fight_line(line, names, context_));
    };
    Kind kind{StandingLines(game(), names), line_of(game().fight.initiative), line_of(game().fight.ties)};
    for (const std::string& key : keys_) {
        ValueLines& lines = kind.values.emplace_back();
        const std::optional<Value> value = value_or_default(game(), person, key);
        const ValueRule* const rule = game().values.find(key);
        if (rule == nullptr || (value && value->score() == nullptr)) continue;
        if (rule->min && (value || parse_signed(rule->min->body))) lines.min = line_of(rule->min);
        if (rule->max && (value || parse_signed(rule->max->body))) lines.max = line_of(rule->max);
        if (!value || value->origin != Value::Origin::game) continue;
        if (FightLine fallback = line_of(rule->fallback); !fallback.is_constant())
            lines.fallback = std::move(fallback);
        kind.has_fallbacks = kind.has_fallbacks || lines.fallback;
    }
    return kind;
}

FightModel::ActionLines FightModel::parse(std::size_t fighter, std::size_t attack,
                                          std::span<const std::size_t> targets) const {
    const PlannedAttack& planned = tactics_[fighter].attacks[attack];
    Attempt attempt{planned.action, lineup_.people[fighter], planned.weapon};
    std::vector<const Person*> people{attempt.self};
    for (const std::size_t target : targets)
        attempt.targets.push_back(people.emplace_back(lineup_.people[target]));
    const ParsedAction action(attempt, sources_for(people), context_);

    ActionLines lines{FightLine(action.program())};
    const std::vector<syntax::Statement>& kept = lines.line.program().statements();
    for (std::size_t part = 0; part < action.part_count(); ++part) {
        for (auto [number, end] = action.statements_of(part); number < end; ++number) {
            const syntax::Statement& statement = action.program().statements()[number];
            const std::optional<syntax::ValueChange>& change = statement.change;
            if (!change) continue;
            const auto place = static_cast<std::size_t>(
                std::ranges::find(kept, statement.slot, &syntax::Statement::slot) - kept.begin());
            const std::size_t whose = change->whose == syntax::ValueChange::Whose::self ? 0 : part + 1;
            lines.changes.push_back(
                {place, whose, column_of(change->key), change->sign, statement.value->type});
        }
    }
    return lines;
}

FightModel::ActionLines FightModel::lines_of(std::size_t fighter, std::size_t attack,
                                             std::span<const std::size_t> targets) {
    constexpr std::size_t most_parts = 20'000;
    constexpr Steps to_parse_a_byte = 400;
    std::vector<std::size_t> key{attack, kind_of_[fighter]};
    for (const std::size_t target : targets) key.push_back(kind_of_[target]);
    const std::scoped_lock lock(parsing_);
    if (const auto known = actions_.find(key); known != actions_.end()) return known->second;
    const std::size_t parts = std::max<std::size_t>(targets.size(), 1);
    parts_parsed_ += parts;
    if (parts_parsed_ > most_parts) Budget::refuse();
    steps_ += to_parse_a_byte *
              static_cast<double>(parts * tactics_[fighter].attacks[attack].action->roll.body.size());
    return actions_.emplace(key, parse(fighter, attack, targets)).first->second;
}

}  // namespace rpgtool
