#pragma once

#include "campaign/working_copies.hpp"
#include "fight/referee.hpp"
#include "fight/view.hpp"

namespace rpgtool {

// What a step has to tell.

struct AttackMade {
    ParsedAction action;
    RolledLine rolled;
    std::vector<std::vector<Effect>> effects;  ///< For each of its parts.
    std::vector<std::string> felled;
};
struct ConditionEnded {
    std::string name;
    Value value;  ///< As it was.
};
struct TurnLost {
    std::string name;
    std::vector<ConditionView> conditions;
};
struct NewOrder {
    int round = 0;
    std::vector<std::string> names = {};  ///< Of those who are still in it.
};
using Happening = std::variant<std::shared_ptr<const AttackMade>, ConditionEnded, TurnLost, NewOrder>;

struct PlayedStep {
    PeopleChanged event;
    std::vector<Happening> happenings;
};

struct JoiningOptions {
    bool rolls_health = false;
    bool is_hidden = false;
    std::optional<FightOrigin> origin = {};
};

/// A fight at the table. Its verbs work on copies of the people, and leave steps for the history. It can
/// still be shown once those are written.
class PlayedFight final : public Referee {
public:
    /// The lineup is empty for a fight that is to start.
    PlayedFight(const People& campaign, Lineup lineup, NameSources sources, ParseContext context, Rng& rng,
                Aims aims);

    /// Starts the fight, if it has nobody yet.
    void join(std::span<const Newcomer> newcomers, const JoiningOptions& options);
    void remove(std::span<const Person* const> people);
    enum class Placing { before, after };
    void move(std::span<const Person* const> people, Placing placing, std::span<const Person* const> others);
    void next();
    /// This turn by the tactics, and those after it until someone of the first side has the turn.
    void play_by_tactics();
    void end();

    [[nodiscard]] FightView view() const { return view_of(fight_, lineup_.people, sources_); }
    [[nodiscard]] const std::vector<PlayedStep>& steps() const { return steps_; }

private:
    void roll_initiatives(std::span<Initiative> rolls) override;
    void end_conditions(TurnEdge edge) override;
    void lose_turn(std::size_t fighter) override;
    const Tactics& tactics_of(std::size_t fighter) override;
    bool has_uses_left(std::size_t fighter, std::size_t attack) override;
    std::size_t pick_at_random(std::size_t fighter, std::span<const std::size_t> choices) override;
    void act(std::size_t fighter, std::size_t attack, std::span<std::size_t> targets) override;

    [[nodiscard]] const Person& person(std::size_t fighter) const { return *lineup_.people[fighter]; }
    [[nodiscard]] std::int64_t ties_of(std::size_t fighter) const;
    [[nodiscard]] std::vector<std::size_t> fighters_of(std::span<const Person* const> people) const;
    std::int64_t roll_for(const std::string& name, const Program& program);
    void roll_health(std::size_t fighter);
    void place_latecomers(std::size_t first);
    [[nodiscard]] NewOrder new_order() const;
    void find_turn();
    void work_out_standing(std::size_t fighter);
    void check_is_sound() const;
    std::vector<Effect> make_changes(std::vector<Change> changes);
    void end_conditions_if(const std::function<bool(const Until&)>& has_ended);
    /// Gathers all that has happened since the last one.
    void finish_step(FightStep step);

    Lineup lineup_;  ///< Its fight is as it was found.
    NameSources sources_;
    ParseContext context_;
    Rng& rng_;
    WorkingCopies copies_;
    std::vector<const Person*> with_timed_conditions_;
    Tactician tactician_;
    std::map<std::size_t, Tactics> tactics_;
    std::map<std::size_t, Message> faults_;  ///< Of those whose standing cannot be worked out.
    bool has_new_order_ = false;
    PlayedStep step_;
    std::vector<PlayedStep> steps_;
};

}  // namespace rpgtool
