#include "fight/odds/simulation.hpp"

namespace rpgtool {

Simulation::Simulation(FightModel& model, const Aims& aims)
    : Referee(model.game().fight, {{}, model.fight().fighters}, aims),
      model_(model),
      words_(model.words()),
      kinds_(model.kinds()) {}

void Simulation::start() {
    values_ = model_.values();
    set_standings(model_.standings());
    fight_.turns = model_.fight().turns;
    fight_.attacks_made = model_.fight().attacks_made;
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
    for (std::size_t fighter = 0; fighter < standings().size(); ++fighter) {
        if (fight_.fighters[fighter].side == 0 && has_fallen(fighter)) return true;
    }
    return false;
}

void Simulation::work_out_standing(std::size_t fighter) {
    if (!fight_.fighters[fighter].has_left)
        set_standing(fighter, kind_of(fighter).standing.standing(row_of(fighter)));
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
    ActionTree* known = &actions_[attack][model_.kind_of(fighter)];
    for (const std::size_t target : targets) known = &(*known)[model_.kind_of(target)];
    if (!known->lines)
        known->lines = std::make_unique<ActionLines>(model_.lines_of(fighter, attack, targets));
    return *known->lines;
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
    const std::size_t width = model_.width();
    rows_.resize((1 + targets.size()) * width);
    for (std::size_t whose = 0; whose <= targets.size(); ++whose) {
        for (std::size_t column = 0; column < width; ++column)
            rows_[whose * width + column] = value(fighter_at(whose), column);
    }
    const RowView amounts = amounts_of(action, {rows_, &words_});

    if (planned.uses > 0) --value(fighter, model_.value_count() + attack);
    if (planned.action->refills) refill(fighter);
    changed_.clear();
    for (std::size_t number = 0; number < action.changes.size(); ++number) {
        const ActionLines::Change& each = action.changes[number];
        if (amounts[number] == 0 && each.sign != syntax::Sign::equals) continue;
        const std::size_t whose = fighter_at(each.whose);
        const bool has_changed =
            change(whose, each, amounts[number], {std::span(rows_).subspan(each.whose * width), &words_});
        if (has_changed && (changed_.empty() || changed_.back() != whose)) changed_.push_back(whose);
    }
    for (const std::size_t whose : changed_) work_out_standing(whose);
}

}  // namespace rpgtool
