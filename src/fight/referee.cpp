#include "fight/referee.hpp"

namespace rpgtool {

std::optional<std::size_t> winner_of(std::span<const Fighter> fighters, std::span<const Standing> standings) {
    std::optional<std::size_t> side;
    for (std::size_t fighter = 0; fighter < standings.size(); ++fighter) {
        if (!standings[fighter].is_up) continue;
        if (side && side != fighters[fighter].side) return std::nullopt;
        side = fighters[fighter].side;
    }
    return side;
}

Referee::Referee(const FightRules& rules, Fight fight, Aims aims)
    : rules_(rules), fight_(std::move(fight)), aims_(std::move(aims)), standings_(fight_.fighters.size()) {}

void Referee::set_standing(std::size_t fighter, Standing standing) {
    if (fighter == standings_.size()) standings_.emplace_back();  // A latecomer.
    if (std::exchange(standings_[fighter], standing).is_up != standing.is_up) see_who_is_up();
}

void Referee::set_standings(std::span<const Standing> all) {
    standings_.assign(all.begin(), all.end());
    see_who_is_up();
}

void Referee::see_who_is_up() {
    is_over_ = winner() || std::ranges::none_of(standings_, &Standing::is_up);
    for (std::vector<std::size_t>& foes : foes_) foes.clear();
}

/// Worked out again only after someone has fallen or risen.
const std::vector<std::size_t>& Referee::foes_of(std::size_t side) {
    if (side >= foes_.size()) foes_.resize(side + 1);
    std::vector<std::size_t>& foes = foes_[side];
    if (!foes.empty()) return foes;
    for (std::size_t other = 0; other < standings_.size(); ++other) {
        if (standings_[other].is_up && fight_.fighters[other].side != side) foes.push_back(other);
    }
    return foes;
}

/// Copies that are down and those who have left do not roll again, and go last.
void Referee::roll_order(WhoRolls who) {
    std::vector<Fighter>& fighters = fight_.fighters;
    rolls_.clear();
    for (std::size_t fighter = 0; fighter < fighters.size(); ++fighter) {
        const bool is_out =
            fighters[fighter].has_left ||
            (fighters[fighter].creature && !standings_[fighter].is_up && !standings_[fighter].can_act);
        const bool rolls = who == WhoRolls::everyone || !is_out;
        const std::size_t group = fighters[fighter].rolls_with;
        if (rolls && std::ranges::count(rolls_, group, &Initiative::group) == 0)
            rolls_.push_back({fighter, group});
    }
    roll_initiatives(rolls_);
    std::ranges::sort(rolls_, &Initiative::goes_before);

    std::vector<std::size_t>& order = fight_.turns.order;
    order.clear();
    for (const Initiative& roll : rolls_) {
        for (std::size_t fighter = roll.group; fighter < fighters.size(); ++fighter) {
            if (fighters[fighter].rolls_with != roll.group) continue;
            fighters[fighter].initiative = roll.roll;
            order.push_back(fighter);
        }
    }
    for (std::size_t fighter = 0; order.size() < fighters.size(); ++fighter) {
        if (std::ranges::count(rolls_, fighters[fighter].rolls_with, &Initiative::group) == 0)
            order.push_back(fighter);
    }
}

void Referee::begin_first_round() {
    roll_order(WhoRolls::everyone);
    fight_.turns.round = 1;
    fight_.turns.place = fight_.attacks_made = 0;
}

void Referee::begin_round() {
    if (rules_.each_round) roll_order(WhoRolls::those_still_in_it);
    ++fight_.turns.round;
    fight_.turns.place = 0;
    end_conditions(TurnEdge::start);
}

void Referee::leave_place() {
    end_conditions(TurnEdge::end);
    fight_.attacks_made = 0;
    ++fight_.turns.place;
    if (!is_between_rounds()) end_conditions(TurnEdge::start);
}

void Referee::pass_over() {
    while (!is_between_rounds() && !standings_[fight_.turns.fighter()].can_act) {
        lose_turn(fight_.turns.fighter());
        leave_place();
    }
}

std::span<std::size_t> Referee::pick_targets(std::size_t fighter, std::size_t most) {
    const std::size_t side = fight_.fighters[fighter].side;
    targets_ = foes_of(side);
    const bool is_random = aims_.of(side) == Aim::random;
    if (is_random && most >= targets_.size()) return targets_;
    const auto health_of = [&](std::size_t other) { return standings_[other].health; };
    std::size_t count = 0;
    for (; count < std::min(most, targets_.size()); ++count) {
        const std::span<std::size_t> rest = std::span(targets_).subspan(count);
        const auto picked = is_random
                                ? rest.begin() + static_cast<std::ptrdiff_t>(pick_at_random(fighter, rest))
                                : std::ranges::min_element(rest, {}, health_of);
        // The others keep the order in which they were written.
        for (auto each = picked; each != rest.begin(); --each) std::iter_swap(each, each - 1);
    }
    return std::span(targets_).first(count);
}

bool Referee::attack_once() {
    const std::size_t fighter = fight_.turns.fighter();
    const Tactics& tactics = tactics_of(fighter);
    if (fight_.attacks_made >= std::max<std::size_t>(tactics.routine.size(), 1)) return false;
    std::optional<std::size_t> attack = standings_[fighter].is_up ? std::nullopt : tactics.when_dying;
    for (std::size_t each = 0; each < tactics.with_uses && !attack && fight_.attacks_made == 0; ++each) {
        if (has_uses_left(fighter, each)) attack = each;
    }
    const bool is_routine = !attack;
    if (is_routine && tactics.routine.empty()) return false;
    const std::size_t chosen = attack ? *attack : tactics.routine[fight_.attacks_made];

    act(fighter, chosen, pick_targets(fighter, tactics.attacks[chosen].most_targets));
    return is_routine && ++fight_.attacks_made < tactics.routine.size() && standings_[fighter].is_up &&
           standings_[fighter].can_act;
}

}  // namespace rpgtool
