#include "campaign/history/fight.hpp"

#include <numeric>

namespace rpgtool {
namespace {

bool fits(const FightStep& step, const Fight& fight) {
    const std::size_t count = fight.fighters.size() + step.joined.size();
    const auto is_sound = [&](const Fighter& fighter) {
        const std::size_t number =
            fight.fighters.size() + static_cast<std::size_t>(&fighter - step.joined.data());
        return fighter.side < count && fighter.rolls_with <= number &&
               (!fighter.creature || fighter.creature < fight.creatures.size() + step.creatures.size());
    };
    if (step.turns.place >= count || !std::ranges::all_of(step.joined, is_sound) ||
        std::ranges::any_of(step.left, [&](std::size_t fighter) { return fighter >= count; }))
        return false;
    if (step.turns.order.empty()) return step.joined.empty();
    std::vector<std::size_t> everyone(count);
    std::iota(everyone.begin(), everyone.end(), 0);
    return step.initiatives.size() == count && std::ranges::is_permutation(step.turns.order, everyone);
}

}  // namespace

void Fight::take(const FightStep& step) {
    if (!fits(step, *this)) return;
    creatures.insert(creatures.end(), step.creatures.begin(), step.creatures.end());
    fighters.insert(fighters.end(), step.joined.begin(), step.joined.end());
    for (const std::size_t fighter : step.left) {
        fighters[fighter].has_left = true;
        fighters[fighter].left_when_down = std::ranges::count(step.left_when_down, fighter) > 0;
    }
    if (step.origin) origin = step.origin;
    const std::vector<std::size_t>& order = step.turns.order.empty() ? turns.order : step.turns.order;
    if (turns.order.empty() || step.turns.round != turns.round || order[step.turns.place] != turns.fighter())
        attacks_made = 0;
    turns.place = step.turns.place;
    turns.round = step.turns.round;
    if (step.turns.order.empty()) return;
    turns.order = step.turns.order;
    for (std::size_t number = 0; number < fighters.size(); ++number)
        fighters[number].initiative = step.initiatives[number];
}

void Fight::take(PartOfTurn part) {
    constexpr std::size_t past_any_routine = 1'000'000;
    if (part == PartOfTurn::one_attack) ++attacks_made;
    if (part == PartOfTurn::all) attacks_made = past_any_routine;
}

Person Fight::copy_for(const Fighter& fighter) const {
    Person copy = creatures[fighter.creature.value_or(0)];
    copy.copy_of = std::exchange(copy.name, fighter.name);
    copy.copy_number = fighter.copy_number;
    copy.file = file_of_copies;
    copy.is_creature = false;
    if (const auto& rolled = fighter.rolled_health) {
        if (Value* const health = copy.find(rolled->first))
            *health = Value(health->name, Score{rolled->second, rolled->second});
    }
    return copy;
}

std::vector<std::string> Fight::sides() const {
    using Counted = std::pair<std::string, int>;
    std::vector<std::vector<Counted>> members;
    for (const Fighter& fighter : fighters) {
        members.resize(std::max(members.size(), fighter.side + 1));
        std::vector<Counted>& own = members[fighter.side];
        const std::string& name = fighter.creature ? creatures[*fighter.creature].name : fighter.name;
        auto same = std::ranges::find(own, name, &Counted::first);
        if (same == own.end()) same = own.insert(same, {name, 0});
        same->second += fighter.creature ? 1 : 0;
    }
    std::vector<std::string> texts;
    texts.reserve(members.size());
    for (const std::vector<Counted>& own : members) {
        texts.push_back(joined(own, ", ", [](const Counted& each) {
            return each.second > 1 ? formatted("{} × {}", each.second, each.first) : each.first;
        }));
    }
    return texts;
}

}  // namespace rpgtool
