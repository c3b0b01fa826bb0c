#pragma once

#include "campaign/history/fight.hpp"
#include "fight/lines.hpp"
#include "fight/tactics.hpp"

namespace rpgtool {

/// A fight that plays itself is undecided after so many rounds.
inline constexpr int most_rounds = 100;

/// The roll of one fighter, for all who share it.
struct Initiative {
    std::size_t fighter = 0;
    std::size_t group = 0;  ///< Their `rolls_with`.
    std::int64_t roll = 0;
    std::int64_t ties = 0;

    [[nodiscard]] bool goes_before(const Initiative& other) const {
        return std::tie(other.roll, other.ties, group) < std::tie(roll, ties, other.group);
    }
};

/// The side that alone has anyone up.
std::optional<std::size_t> winner_of(std::span<const Fighter> fighters, std::span<const Standing> standings);

/// The rules of a fight: the order, the turns and the tactics. The fight that is played and the one that is
/// worked out both derive from it, and differ only in where their values and their dice are.
class Referee {
public:
    Referee(const FightRules& rules, Fight fight, Aims aims);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;
    virtual ~Referee() = default;

    [[nodiscard]] const Fight& fight() const { return fight_; }
    [[nodiscard]] std::span<const Standing> standings() const { return standings_; }
    [[nodiscard]] std::optional<std::size_t> winner() const { return winner_of(fight_.fighters, standings_); }
    /// Whether no two sides have anyone up.
    [[nodiscard]] bool is_over() const { return is_over_; }

protected:
    [[nodiscard]] bool is_between_rounds() const { return fight_.turns.place == fight_.turns.order.size(); }

    void set_standing(std::size_t fighter, Standing standing);
    void set_standings(std::span<const Standing> all);

    void begin_first_round();
    void begin_round();
    /// Ends the turn, and goes on to the next place in the order.
    void leave_place();
    /// Leaves the places of those who cannot act, up to the end of the round.
    void pass_over();
    /// Makes the turn's next attack, by the tactics. Says whether another follows.
    bool attack_once();

    /// Fills in each `roll` and `ties`, in the order given.
    virtual void roll_initiatives(std::span<Initiative> rolls) = 0;
    /// Those that end at this edge of the present place.
    virtual void end_conditions(TurnEdge edge) = 0;
    virtual void lose_turn(std::size_t /*fighter*/) {}
    virtual const Tactics& tactics_of(std::size_t fighter) = 0;
    /// `attack` is its number among those of their tactics.
    virtual bool has_uses_left(std::size_t fighter, std::size_t attack) = 0;
    /// The place of one of the choices, each as likely as the next.
    virtual std::size_t pick_at_random(std::size_t fighter, std::span<const std::size_t> choices) = 0;
    /// Must set the standings that it changes. It may put the targets in another order.
    virtual void act(std::size_t fighter, std::size_t attack, std::span<std::size_t> targets) = 0;

    const FightRules& rules_;
    Fight fight_;

private:
    enum class WhoRolls { everyone, those_still_in_it };

    void see_who_is_up();
    const std::vector<std::size_t>& foes_of(std::size_t side);
    void roll_order(WhoRolls who);
    std::span<std::size_t> pick_targets(std::size_t fighter, std::size_t most);

    Aims aims_;
    std::vector<Standing> standings_;
    bool is_over_ = true;
    std::vector<std::vector<std::size_t>> foes_;  ///< For each side, those of the others who are up.

    // Only to reuse their memory.

    std::vector<Initiative> rolls_;
    std::vector<std::size_t> targets_;
};

}  // namespace rpgtool
