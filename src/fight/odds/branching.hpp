#pragma once

#include "fight/odds/simulation.hpp"
#include "notation/odds.hpp"
#include "notation/simplify.hpp"

namespace rpgtool {

/// Each way that the rolls for initiative can come out: the rollers' places, from first to last.
template <class Weight>
Joint<Weight> odds_of_orders(std::span<const Initiative> rollers,
                             const std::vector<const Joint<Weight>*>& rolls, Budget& budget) {
    struct Face {
        Initiative initiative;
        const Weight* weight;
    };
    std::vector<Face> faces;
    for (std::size_t roller = 0; roller < rollers.size(); ++roller) {
        for (std::size_t i = 0; i < rolls[roller]->rows.size(); ++i)
            faces.push_back(
                {Initiative{roller, rollers[roller].group, rolls[roller]->rows[i][0], rollers[roller].ties},
                 &rolls[roller]->weights[i]});
    }
    std::ranges::sort(faces, &Initiative::goes_before, &Face::initiative);

    // From the best face down, each one lengthens all the part orders that lack its roller.
    constexpr std::int64_t nobody = -1;
    std::vector<std::int64_t> order(rollers.size(), nobody);
    Joint<Weight> parts(order.size());
    Joint<Weight> whole(order.size());
    parts.add(order, 1, 1);
    for (const Face& face : faces) {
        const auto roller = static_cast<std::int64_t>(face.initiative.fighter);
        budget.spend(parts.count() * parts.to_add(parts.length(), length_of(*face.weight)));
        budget.make_room(2 * parts.bytes());
        for (std::size_t i = parts.rows.size(); i-- > 0;) {
            if (std::ranges::count(parts.rows[i], roller) > 0) continue;
            order.assign(parts.rows[i].begin(), parts.rows[i].end());
            *std::ranges::find(order, nobody) = roller;
            (order.back() == nobody ? parts : whole).add(order, Weight(parts.weights[i]), *face.weight);
        }
    }
    return whole;
}

/// A simulation that tries each way that the dice can fall, by the odds of the dice language.
template <class Weight>
class BranchingSimulation final : public Simulation {
public:
    using Number = Ratio<Weight>;

    /// All that can differ between two moments of a fight.
    struct Moment {
        std::vector<std::int64_t> values;
        Turns turns;
        std::size_t attacks_made = 0;
        std::vector<Standing> standings = {};
    };

    BranchingSimulation(FightModel& model, const Aims& aims, Budget& budget)
        : Simulation(model, aims), budget_(budget), held_(budget, 0) {}

    using Simulation::is_between_rounds;
    [[nodiscard]] RowView values() const { return values_; }
    [[nodiscard]] std::size_t attacks_made() const { return fight_.attacks_made; }
    [[nodiscard]] bool has_running_timers() { return std::ranges::count(running_timers(), 1) > 0; }
    [[nodiscard]] bool has_met_explosions() const { return has_met_explosions_; }
    [[nodiscard]] Moment moment() const {
        return {values_, fight_.turns, fight_.attacks_made, {standings().begin(), standings().end()}};
    }

    /// It works out the standings, if the moment lacks them.
    void go_to(const Moment& moment) {
        values_ = moment.values;
        fight_.turns = moment.turns;
        fight_.attacks_made = moment.attacks_made;
        if (!moment.standings.empty()) set_standings(moment.standings);
        for (std::size_t fighter = 0; moment.standings.empty() && fighter < standings().size(); ++fighter)
            work_out_standing(fighter);
    }

    /// Calls `play` once for each way that it can go, and after each, `take` with the chance of that way.
    template <class Play, class Take>
    void for_each_way(const Play& play, const Take& take) {
        do {
            choices_made_ = 0;
            chance_ = 1;
            play();
            take(chance_);
            while (!way_.empty() && way_.back().chosen + 1 == way_.back().count) way_.pop_back();
            if (!way_.empty()) ++way_.back().chosen;
        } while (!way_.empty());
    }

private:
    struct Choice {
        std::size_t chosen = 0;
        std::size_t count = 0;
    };

    struct Outcomes {
        Joint<Weight> joint;
        std::vector<Number> chances = {};
    };

    std::size_t choose(std::size_t count) {
        if (choices_made_ == way_.size()) way_.push_back({0, count});
        return way_[choices_made_++].chosen;
    }

    RowView choose(const Outcomes& outcomes) {
        const std::size_t chosen = choose(outcomes.chances.size());
        // Most steps have one choice, and to multiply a fraction is slow.
        if (choices_made_ == 1) chance_ = outcomes.chances[chosen];
        if (choices_made_ > 1) chance_ *= outcomes.chances[chosen];
        return outcomes.joint.rows[chosen];
    }

    Outcomes kept(Joint<Weight> joint) {
        has_met_explosions_ = has_met_explosions_ || !joint.inexact.empty();
        held_.grow(3 * joint.bytes());
        Outcomes outcomes{std::move(joint)};
        const Weight total = outcomes.joint.total();
        for (const Weight& weight : outcomes.joint.weights) outcomes.chances.push_back(ratio(weight, total));
        return outcomes;
    }

    /// Worked out once for each set of the values that the line reads.
    const Outcomes& outcomes_of(const Program& program, Variables variables) {
        constexpr Steps to_simplify = 30'000;
        const auto [entry, is_new] = lines_.try_emplace(&program);
        auto& [slots, by_values] = entry->second;
        if (is_new) for_each_variable(*program.root, [&own = slots](std::size_t slot) { own.insert(slot); });
        read_.clear();
        for (const std::size_t slot : slots) read_.push_back(variables.values[slot]);
        if (const auto known = by_values.find(read_); known != by_values.end()) return known->second;
        budget_.spend(to_simplify + model_.take_steps());
        return by_values
            .emplace(read_, kept(joint_odds<Weight>(simplified(program, variables), words_, budget_)))
            .first->second;
    }

    RowView amounts_of(ActionLines& action, Variables variables) override {
        return action.changes.empty() ? RowView() : choose(outcomes_of(action.line.program(), variables));
    }

    std::size_t pick_at_random(std::size_t /*fighter*/, std::span<const std::size_t> choices) override {
        chance_ /= static_cast<int>(choices.size());
        return choose(choices.size());
    }

    /// Only the order matters, so each gets a roll that puts them in their place.
    void roll_initiatives(std::span<Initiative> rolls) override {
        if (rolls.empty()) return;
        std::vector<const Joint<Weight>*> odds;
        std::vector<std::int64_t> ties;
        for (Initiative& each : rolls) {
            odds.push_back(
                &outcomes_of(kind_of(each.fighter).initiative.program(), row_of(each.fighter)).joint);
            each.ties = kind_of(each.fighter).ties.value(row_of(each.fighter));
            ties.push_back(each.ties);
        }
        auto known = orders_.find({odds, ties});
        if (known == orders_.end())
            known = orders_.emplace(std::pair(odds, ties), kept(odds_of_orders(rolls, odds, budget_))).first;
        for (std::int64_t roll = 0; const std::int64_t roller : choose(known->second))
            rolls[static_cast<std::size_t>(roller)].roll = --roll;
    }

    struct OddsOfLine {
        std::set<std::size_t> slots;
        std::map<std::vector<std::int64_t>, Outcomes> by_values;
    };

    Budget& budget_;
    Budget::Hold held_;
    std::map<const Program*, OddsOfLine> lines_;
    std::map<std::pair<std::vector<const Joint<Weight>*>, std::vector<std::int64_t>>, Outcomes> orders_;
    std::vector<std::int64_t> read_;
    std::vector<Choice> way_;
    std::size_t choices_made_ = 0;
    Number chance_ = 1;
    bool has_met_explosions_ = false;
};

}  // namespace rpgtool
