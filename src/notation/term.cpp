#include "notation/term.hpp"

#include <set>

#include "rng/limits.hpp"

namespace rpgtool {

Ranks DiceTerm::kept(std::int64_t dice) const {
    Ranks ranks{0, dice};
    for (const Selection& selection : selections) {
        const std::int64_t count = std::min(selection.count, ranks.size());
        switch (selection.how) {
            case Selecting::keep_highest: ranks.last = ranks.first + count; break;
            case Selecting::keep_lowest: ranks.first = ranks.last - count; break;
            case Selecting::drop_highest: ranks.first += count; break;
            case Selecting::drop_lowest: ranks.last -= count; break;
        }
    }
    return ranks;
}

Ranges DiceTerm::face_runs(std::int64_t sides) const {
    Ranges runs;
    if (kind != DieKind::plain) {
        for (std::int64_t value = kind == DieKind::fate ? -1 : sides / 6; value <= sides; ++value) {
            const bool readable = std::to_string(value).find_first_of("0789") == std::string::npos;
            if (kind == DieKind::fate || readable) runs.push_back({value, value});
        }
        return runs;
    }
    std::set<std::int64_t> starts{1, sides, sides + 1};
    const auto cut_at = [&](const Condition& condition) {
        if (condition.number >= 1 && condition.number <= sides) {
            starts.insert({condition.number, condition.number + 1});
        }
    };
    for (const auto* conditions : {&rerolls, &rerolls_once, &failures}) {
        std::ranges::for_each(*conditions, cut_at);
    }
    if (explodes_on) cut_at(*explodes_on);
    if (success) cut_at(*success);
    for (auto start = starts.begin(); *start <= sides; ++start) {
        runs.push_back({*start, *std::next(start) - 1});
    }
    return runs;
}

std::optional<std::string> DiceTerm::fault(std::int64_t count, std::int64_t sides) const {
    if (count < 0) {
        return formatted("a negative number of dice, {}, cannot be rolled; keep the count at 0 or more",
                         count);
    }
    if (count > max_dice) {
        return formatted("this is over the limit of {} dice in a record; roll fewer", grouped(max_dice));
    }
    if (sides < 1) return formatted("there is no d{}; give a die at least 1 side", sides);
    if (sides > max_sides) {
        return formatted("this is over the limit of {} sides; use a smaller die", grouped(max_sides));
    }
    if (explosion == Explosion::none && rerolls.empty()) return std::nullopt;
    for (const Range& run : face_runs(sides)) {
        if (!any_holds(rerolls, run.low) && !explodes(run.low, sides)) return std::nullopt;
    }
    return "this roll would never end, as every face is rerolled or explodes; leave a face that stops";
}

}  // namespace rpgtool
