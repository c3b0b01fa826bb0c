#pragma once

#include "campaign/action.hpp"
#include "campaign/game_check.hpp"
#include "campaign/history/fight.hpp"

// What someone does on a turn that nobody types.
namespace rpgtool {

enum class Aim { weakest, random };

inline std::span<const Named<Aim>> rows_for(Aim) {
    static constexpr auto rows = std::to_array<Named<Aim>>({
        {Aim::weakest, "weakest", phrase("aims at the weakest")},
        {Aim::random, "random", phrase("aims at random")},
    });
    return rows;
}

/// One for each side, and the last for the rest.
struct Aims {
    std::vector<Aim> by_side = {Aim::weakest, Aim::random};

    [[nodiscard]] Aim of(std::size_t side) const { return by_side[std::min(side, by_side.size() - 1)]; }
};

struct PlannedAttack {
    const Action* action = nullptr;
    const Attack* weapon = nullptr;  ///< Null if they have none for it.
    std::size_t most_targets = 0;
    const Needs* needs = nullptr;
    std::int64_t uses = 0;  ///< When it is refilled.
};

struct Tactics {
    std::vector<PlannedAttack> attacks;
    std::size_t with_uses = 0;         ///< The first so many can run out.
    std::vector<std::size_t> routine;  ///< For when those have.
    std::optional<std::size_t> when_dying;
};

/// Such as a death save. Null if the game has none.
const Action* action_of_the_dying(const Game& game);

/// Such as a breath: it has no `targets`, and its action is made for several.
bool strikes_everyone(const Game& game, const Person& person, const Action& action, const Attack* weapon);
/// How many the tactics aim at, if the action takes a target. `weapon` may be null.
std::size_t most_targets_of(const Game& game, const Person& person, const Action& action,
                            const Attack* weapon);

/// An attack of their routine leaves them the rest of it. Anything else that has a target takes
/// the whole turn, and so does what the dying do.
PartOfTurn part_of_turn(const Game& game, const Attempt& attempt);

/// The tactics that it gives refer to it, and to their person.
class Tactician {
public:
    explicit Tactician(const NameSources& sources) : game_(sources.game), people_(sources.people) {}

    Tactics tactics_of(const Person& person);

private:
    PlannedAttack plan(const Person& person, const Action& action, const Attack* weapon);

    const Game& game_;
    PeopleIfNeeded people_;
    std::map<const Action*, Needs> needs_;
};

}  // namespace rpgtool
