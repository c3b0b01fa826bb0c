#pragma once

#include "campaign/change.hpp"
#include "notation/odds.hpp"
#include "notation/roll.hpp"

// An action, as it reads for one person with their attack and their targets.
namespace rpgtool {

inline constexpr std::size_t max_targets = 100;

/// Who does what to whom. The people must outlive all that is made of this.
struct Attempt {
    const Action* action = nullptr;
    const Person* self = nullptr;    ///< Null if the action needs nobody.
    const Attack* weapon = nullptr;  ///< Null if it reads none.
    std::vector<const Person*> targets = {};
    std::string arguments = {};  ///< With commas between them.
};

/// The chances of one value's new numbers or words.
struct OddsOfChange {
    const Person* person = nullptr;
    Value value;  ///< As it is now.
    ResultOdds odds;
};

class ParsedAction {
public:
    /// Throws InputError if a value is missing, or there are too many targets.
    ParsedAction(Attempt attempt, const NameSources& sources, ParseContext context);

    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const Program& program() const { return line_.program; }

    // The action has a part for each target, or one if it has none.

    [[nodiscard]] std::size_t part_count() const { return line_.ends.size(); }
    [[nodiscard]] const Person* target_of(std::size_t part) const {
        return attempt_.targets.empty() ? nullptr : attempt_.targets[part];
    }
    /// The numbers of its statements, from the first up to the end.
    [[nodiscard]] std::pair<std::size_t, std::size_t> statements_of(std::size_t part) const {
        return {part == 0 ? 0 : line_.ends[part - 1], line_.ends[part]};
    }
    /// Null if it ends with a change.
    [[nodiscard]] const syntax::Statement* result_of(std::size_t part) const;

    /// Throws InputError if it would change a creature of the bestiary, or the attack is used up.
    void check_can_be_done() const;
    /// The first part's include the use of the attack.
    [[nodiscard]] std::vector<Change> changes_of(std::size_t part, const RolledLine& rolled) const;
    /// Of each value whose last change is in this part, unless it is sure to stay as it is.
    [[nodiscard]] std::vector<OddsOfChange> odds_of_changes(std::size_t part, Precision precision,
                                                            Budget& budget) const;

private:
    /// A statement that is a change.
    struct Changing {
        std::size_t statement = 0;
        std::size_t part = 0;
        const Person* person = nullptr;
        Value value;  ///< As it is now, or as its default has it.
        syntax::Sign sign = syntax::Sign::equals;
    };

    [[nodiscard]] Value value_changed_by(const syntax::Statement& statement, const Person& person) const;
    [[nodiscard]] ResultOdds odds_of_number(std::span<const Changing> changes, Precision precision,
                                            Budget& budget) const;
    [[nodiscard]] ResultOdds odds_of_words(std::span<const Changing> changes, Precision precision,
                                           Budget& budget) const;

    const Game& game_;
    Attempt attempt_;
    ActionLine line_;
    std::vector<Changing> changings_;
};

/// What a change of this sign does to a value of this type.
Act act_for(syntax::Sign sign, syntax::Type type);
/// What it sets a number to, or shifts it by. A -= never adds, and a += never takes away.
inline std::int64_t number_for(syntax::Sign sign, std::int64_t amount) {
    if (sign == syntax::Sign::equals) return amount;
    return std::max<std::int64_t>(amount, 0) * (sign == syntax::Sign::minus ? -1 : 1);
}

/// The action that an attack is made by. Throws InputError if the game lacks it.
const Action& action_for(const Game& game, const Person& person, const Attack& attack);
/// Its name.
std::string action_of(const Game& game, const Person& person, const Attack& attack);
/// The first of their routine, or of their other attacks, that is made by this action; or else the first of
/// their routine. Null if they have none.
const Attack* usual_attack_for(const Action& action, const Game& game, const Person& person);
/// None if it has no limit.
std::optional<std::int64_t> uses_left(const Game& game, const Person& person, const Attack& attack);

}  // namespace rpgtool
