#pragma once

#include "fight/lineup.hpp"

// How a fight stands, ready to be shown.
namespace rpgtool {

enum class Wounds { unhurt, hurt, badly_hurt, down };

inline std::span<const Named<Wounds>> rows_for(Wounds) {
    static constexpr auto rows = std::to_array<Named<Wounds>>({
        {Wounds::unhurt, "unhurt", phrase("unhurt")},
        {Wounds::hurt, "hurt", phrase("hurt")},
        {Wounds::badly_hurt, "badly_hurt", phrase("badly hurt")},
        {Wounds::down, "down", phrase_in("out of a fight", "down")},
    });
    return rows;
}

struct ConditionView {
    Value value;
    std::optional<Until> until = {};
    std::string until_whose = {};
};

struct FighterView {
    std::string name;
    std::size_t side = 0;
    std::optional<std::int64_t> initiative = {};
    std::optional<Score> health = {};  ///< None if it is not to be known, or cannot be worked out.
    Wounds wounds = Wounds::unhurt;
    bool is_dying = false;
    bool is_hidden = false;
    bool has_the_turn = false;
    bool is_of_the_party = false;
    std::vector<ConditionView> conditions = {};
    std::vector<std::string> attacks = {};  ///< What they can do on their turn.
};

struct FightView {
    int round = 1;
    std::vector<FighterView> order;  ///< Without those who have left.
    std::optional<std::size_t> winner;
    std::string health_label = {};  ///< As the first fighter's file has it.

    [[nodiscard]] bool is_down(std::string_view name) const {
        const auto found = std::ranges::find(order, name, &FighterView::name);
        return found != order.end() && found->wounds == Wounds::down;
    }
    /// Null if they have left, or are not to be known of.
    [[nodiscard]] const FighterView* turn() const {
        const auto found = std::ranges::find_if(order, &FighterView::has_the_turn);
        return found == order.end() ? nullptr : &*found;
    }
};

/// Those that are marked.
std::vector<ConditionView> conditions_of(const Game& game, const Person& person, const Fight& fight);

FightView view_of(const Fight& fight, std::span<const Person* const> people, const NameSources& sources);

/// All that players and strangers learn of a fight passes through here.
FightView player_view(FightView view);

}  // namespace rpgtool
