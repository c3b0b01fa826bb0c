#pragma once

#include "fight/odds/model.hpp"
#include "odds/joint.hpp"

namespace rpgtool {

/// A fight that plays itself on the rows of a model. What the dice show is left to a derived class, which
/// rolls them or tries each way that they can fall.
class Simulation : public Referee {
public:
    Simulation(FightModel& model, const Aims& aims);

    /// As the model has it, and up to the first who can act.
    void start();
    /// Makes one attack or begins a round, and goes on to the next who can act or to the round's end.
    void step();

    [[nodiscard]] bool has_fallen(std::size_t fighter) const {
        return !standings()[fighter].is_up && !fight_.fighters[fighter].has_left;
    }
    [[nodiscard]] bool has_the_first_side_lost_anyone() const;

protected:
    using ActionLines = FightModel::ActionLines;

    /// One for each of its changes. Words have their numbers in `words_`.
    virtual RowView amounts_of(ActionLines& action, Variables variables) = 0;

    [[nodiscard]] Variables row_of(std::size_t fighter) const {
        return {std::span(values_).subspan(fighter * model_.width(), model_.width()), &words_};
    }
    [[nodiscard]] FightModel::Kind& kind_of(std::size_t fighter) { return kinds_[model_.kind_of(fighter)]; }
    [[nodiscard]] std::span<std::int64_t> running_timers() {
        return std::span(values_).last(model_.timers().size());
    }
    void work_out_standing(std::size_t fighter);

    FightModel& model_;
    std::vector<std::int64_t> values_;
    StringTable words_;

private:
    /// By the attack, then by the kind of whoever acts, and then by that of each target.
    struct ActionTree {
        std::unique_ptr<ActionLines> lines;
        std::vector<ActionTree> branches;

        ActionTree& operator[](std::size_t branch) {
            if (branch >= branches.size()) branches.resize(branch + 1);
            return branches[branch];
        }
    };

    void end_conditions(TurnEdge edge) final;
    const Tactics& tactics_of(std::size_t fighter) final { return model_.tactics_of(fighter); }
    bool has_uses_left(std::size_t fighter, std::size_t attack) final {
        return value(fighter, model_.value_count() + attack) > 0;
    }
    void act(std::size_t fighter, std::size_t attack, std::span<std::size_t> targets) final;

    std::int64_t& value(std::size_t fighter, std::size_t column) {
        return values_[fighter * model_.width() + column];
    }
    ActionLines& lines_of(std::size_t fighter, std::size_t attack, std::span<const std::size_t> targets);
    void refill(std::size_t fighter);
    /// Says whether the value has changed. `before` is their row as it was when the action began.
    bool change(std::size_t fighter, const ActionLines::Change& change, std::int64_t amount,
                Variables before);
    void put(std::size_t fighter, std::size_t column, std::int64_t number);

    std::vector<FightModel::Kind> kinds_;
    ActionTree actions_;
    std::vector<std::int64_t> rows_;  ///< Of the people in an action, as they were when it began.
    std::vector<std::size_t> changed_;
};

}  // namespace rpgtool
