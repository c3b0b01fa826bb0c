#include "fight/odds/simulation.hpp"

#include <bitset>

namespace rpgtool {

Simulation::Simulation(FightModel& model, const Aims& aims)
    : Referee(model.game().fight, {{}, model.fight().fighters}, aims),
      model_(model),
      words_(model.words()),
      kinds_(model.kinds()) {}

void Simulation::start() {
    values_ = model_.values();
    standings_ = model_.standings();
    fight_.turns = model_.fight().turns;
    attacks_made_ = 0;
    if (fight_.turns.order.empty()) begin_first_round();
    pass_over();
}

void Simulation::step() {
    if (is_between_rounds()) {
        begin_round();
    } else {
        const bool has_more = attack_once();
        if (has_more || is_over()) return;
        leave_place();
    }
    pass_over();
}

bool Simulation::has_the_first_side_lost_anyone() const {
    for (std::size_t fighter = 0; fighter < standings_.size(); ++fighter) {
        if (fight_.fighters[fighter].side == 0 && has_fallen(fighter)) return true;
    }
    return false;
}

void Simulation::work_out_standing(std::size_t fighter) {
    if (!fight_.fighters[fighter].has_left)
        standings_[fighter] = kind_of(fighter).standing.standing(row_of(fighter));
}

void Simulation::end_conditions(TurnEdge edge) {
    for (std::size_t number = 0; number < model_.timers().size(); ++number) {
        const auto& [fighter, column, until] = model_.timers()[number];
        if (running_timers()[number] == 0 ||
            !until.has_come(fight_.turns.fighter(), edge, fight_.turns.round))
            continue;
        running_timers()[number] = 0;
        put(fighter, column, 0);
        work_out_standing(fighter);
    }
}

Simulation::ActionLines& Simulation::lines_of(std::size_t fighter, std::size_t attack,
                                              std::span<const std::size_t> targets) {
    key_.clear();
    key_.push_back(static_cast<std::int64_t>(attack));
    key_.push_back(static_cast<std::int64_t>(model_.kind_of(fighter)));
    for (const std::size_t target : targets)
        key_.push_back(static_cast<std::int64_t>(model_.kind_of(target)));
    while (actions_.size() <= targets.size()) {
        action_keys_.emplace_back(2 + actions_.size());
        actions_.emplace_back();
    }
    std::deque<ActionLines>& known = actions_[targets.size()];
    const std::size_t number = action_keys_[targets.size()].number_of(key_);
    if (number == known.size()) known.push_back(model_.lines_of(fighter, attack, targets));
    return known[number];
}

/// A default moves with the values that it is worked out from, and keeps its wounds.
void Simulation::put(std::size_t fighter, std::size_t column, std::int64_t number) {
    FightModel::Kind& kind = kind_of(fighter);
    if (!kind.has_fallbacks) {
        value(fighter, column) = number;
        return;
    }
    const std::vector<std::int64_t> before(row_of(fighter).values.begin(), row_of(fighter).values.end());
    value(fighter, column) = number;
    for (std::size_t other = 0; other < kind.values.size(); ++other) {
        if (std::optional<FightLine>& fallback = kind.values[other].fallback)
            value(fighter, other) = checked_sum(
                value(fighter, other), checked_sum(fallback->value(row_of(fighter)),
                                                   checked_product(-1, fallback->value({before, &words_}))));
    }
}

bool Simulation::change(std::size_t fighter, const ActionLines::Change& change, std::int64_t amount,
                        Variables before) {
    const std::int64_t was = value(fighter, change.column);
    std::int64_t now = 0;
    if (change.type == syntax::Type::words) {
        now = words_.number_of(
            changed_words(words_[was], act_for(change.sign, syntax::Type::words), words_[amount]));
    } else {
        const std::int64_t number = number_for(change.sign, amount);
        if (number == (change.sign == syntax::Sign::equals ? was : 0)) return false;
        FightModel::ValueLines& lines = kind_of(fighter).values[change.column];
        Limits limits;
        if (lines.min) limits.low = lines.min->value(before);
        if (lines.max) limits.high = lines.max->value(before);
        limits = limits.around(before.values[change.column]);
        now = change.sign == syntax::Sign::equals ? std::clamp(number, limits.low, limits.high)
                                                  : checked_sum(was, limits.shift_from(was, number));
    }
    if (now == was) return false;
    put(fighter, change.column, now);
    // A condition that is set afresh has no end.
    for (std::size_t number = 0; change.sign == syntax::Sign::equals && number < model_.timers().size();
         ++number) {
        if (model_.timers()[number].fighter == fighter && model_.timers()[number].column == change.column)
            running_timers()[number] = 0;
    }
    return true;
}

void Simulation::refill(std::size_t fighter) {
    const Tactics& tactics = tactics_of(fighter);
    for (std::size_t attack = 0; attack < tactics.with_uses; ++attack)
        value(fighter, model_.value_count() + attack) = tactics.attacks[attack].uses;
}

void Simulation::act(std::size_t fighter, std::size_t attack, std::span<std::size_t> targets) {
    const PlannedAttack& planned = tactics_of(fighter).attacks[attack];
    // The targets' order matters only to whoever acts, and each order would need a line of its own.
    const auto is_of_self = [](const syntax::ValueChange& each) {
        return each.whose == syntax::ValueChange::Whose::self;
    };
    if (targets.size() > 1 && std::ranges::none_of(planned.needs->changes, is_of_self))
        std::ranges::sort(targets, {},
                          [&](std::size_t target) { return std::pair(model_.kind_of(target), target); });
    ActionLines& action = lines_of(fighter, attack, targets);

    const auto fighter_at = [&](std::size_t whose) { return whose == 0 ? fighter : targets[whose - 1]; };
    rows_.clear();
    for (std::size_t whose = 0; whose <= targets.size(); ++whose) {
        for (const std::int64_t number : row_of(fighter_at(whose)).values) rows_.push_back(number);
    }
    const RowView amounts = amounts_of(action, {rows_, &words_});

    if (attack < tactics_of(fighter).with_uses) --value(fighter, model_.value_count() + attack);
    if (planned.action->refills) refill(fighter);
    std::bitset<max_targets + 1> has_changed;
    for (std::size_t number = 0; number < action.changes.size(); ++number) {
        const ActionLines::Change& each = action.changes[number];
        const Variables before{std::span(rows_).subspan(each.whose * model_.width()), &words_};
        if (change(fighter_at(each.whose), each, amounts[number], before)) has_changed[each.whose] = true;
    }
    for (std::size_t whose = 0; whose <= targets.size(); ++whose) {
        if (has_changed[whose]) work_out_standing(fighter_at(whose));
    }
}

}  // namespace rpgtool
