#pragma once

#include "campaign/names.hpp"
#include "notation/roll.hpp"

// The lines of a game's [fight], as they read for one person.
namespace rpgtool {

/// Throws InputError, with what to add, unless the game has turns.
void check_has_turns(const Game& game);

/// The line 0, if the game has none. Throws InputError if they lack a value.
Program parse_fight_line(const std::optional<NamedRoll>& line, const CampaignNames& names,
                         ParseContext context = {});

/// A line that is worked out or rolled again and again, and never shown. A copy can be used by another
/// thread.
class FightLine {
public:
    explicit FightLine(const Program& program);

    [[nodiscard]] const Program& program() const { return *program_; }
    [[nodiscard]] bool is_constant() const { return constant_.has_value(); }

    const RolledLine& roll(Rng& rng, Variables variables) {
        roll_notation(*program_, rng, rolled_, variables);
        return rolled_;
    }
    /// For one that has no dice.
    std::int64_t value(Variables variables = {}) {
        if (constant_) return *constant_;
        return variable_ ? variables.values[*variable_] : work_out(variables);
    }

private:
    std::int64_t work_out(Variables variables);

    std::shared_ptr<const Program> program_;
    // Most lines come to no more than one of these.
    std::optional<std::int64_t> constant_;
    std::optional<std::size_t> variable_;
    RolledLine rolled_;
};

struct Standing {
    std::int64_t health = 0;
    bool is_up = false;
    bool can_act = false;  ///< One who is down and can, is dying.
};

class StandingLines {
public:
    StandingLines(const Game& game, const CampaignNames& names);

    Standing standing(Variables variables = {});

private:
    FightLine health_;
    std::optional<FightLine> down_;  ///< With none, it is to have no health left.
    FightLine dying_;
    FightLine skips_;
};

/// The game's own key for a value that may go by another of its names.
std::string games_key_for(const Game& game, std::string_view name);
/// The key of the value that the game takes for health. Empty if that is worked out from several.
std::string health_key(const Game& game);

}  // namespace rpgtool
