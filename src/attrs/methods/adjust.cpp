#include "attrs/method.hpp"

// Rolls each attribute, and then moves them all together until they add up.

namespace rpgtool {
namespace {

/// The points still to be given out, at most one to each candidate.
struct Leftover {
    std::int64_t points = 0;
    std::int64_t step = 0;  ///< +1 or -1.
    std::vector<std::size_t> candidates;
};

/// Moves all movable attributes together for as long as the gap allows.
Leftover move_together(const AttributeSystem& system, Scores& scores) {
    const std::int64_t gap = system.total - sum_of(scores);
    Leftover left{std::abs(gap), gap > 0 ? 1 : -1, {}};
    while (left.points > 0) {
        left.candidates.clear();
        left.candidates.reserve(scores.size());
        std::int64_t rounds = left.points;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            const std::int64_t room = gap > 0 ? system.max - scores[i] : scores[i] - system.min;
            if (room == 0) continue;
            left.candidates.push_back(i);
            rounds = std::min(rounds, room);
        }
        rounds = std::min(rounds, left.points / std::ssize(left.candidates));
        if (rounds == 0) break;
        for (const std::size_t i : left.candidates) scores[i] += left.step * rounds;
        left.points -= rounds * std::ssize(left.candidates);
    }
    return left;
}

Scores roll_adjust(const AttributeSystem& system, Rng& rng) {
    Scores scores = roll_chaotic(system, rng);
    const std::int64_t sum = sum_of(scores);
    Leftover left = move_together(system, scores);
    if (sum_of(scores) != sum) {
        rng.note(say("the sum is {}, not {}: all that can move do, to {}", sum, system.total,
                     [&](Language) { return joined(scores); }));
    }
    for (; left.points > 0; --left.points) {
        const auto candidates = names_of(system, left.candidates);
        const int face =
            rng.roll(static_cast<int>(left.candidates.size()), say("which moves: {}", candidates));
        const auto chosen = left.candidates.begin() + face - 1;
        scores[*chosen] += left.step;
        rng.note(say("a point is left over, among {}: {} becomes {}", candidates,
                     AttributeLabel{system.names[*chosen]}, scores[*chosen]));
        left.candidates.erase(chosen);
    }
    return scores;
}

/// The chances of the scores after `move_together`. Many rolls give the same scores.
template <class Number>
ScoreChances<Number> chances_after_moving(const AttributeSystem& system) {
    ScoreChances<Number> moved;
    Scores scores;
    for_each_chaotic(system, [&](const Scores& rolled) {
        scores = rolled;
        move_together(system, scores);
        moved[scores] += chaotic_chance<Number>(system, rolled);
    });
    return moved;
}

template <class Number>
ScoreChances<Number> adjust_chances(const AttributeSystem& system, Budget& budget) {
    constexpr Steps to_move_a_score = 25;
    const auto attributes = static_cast<double>(system.names.size());
    constexpr Steps to_look_up = 180;
    budget.spend(chaotic_count(system) *
                 (attributes * to_move_a_score + to_look_up + 5 * to_reduce(short_chance<Number>)));
    pay_for_characters(system, approximate(valid_count(system), 1), short_chance<Number>, budget);

    ScoreChances<Number> result;
    for (const auto& [start, chance] : chances_after_moving<Number>(system)) {
        Scores scores = start;
        const Leftover left = move_together(system, scores);
        const std::int64_t ways = to_int64(binomial(std::ssize(left.candidates), left.points));
        budget.spend(static_cast<double>(ways + 1) *
                     (attributes * to_move_a_score + to_reduce(short_chance<Number>)));
        const Number share = chance / number<Number>(ways);
        std::vector<std::int64_t> gets_one(left.candidates.size());
        std::fill_n(gets_one.rbegin(), left.points, 1);
        do {
            for (std::size_t i = 0; i < gets_one.size(); ++i) {
                scores[left.candidates[i]] = start[left.candidates[i]] + gets_one[i] * left.step;
            }
            result[scores] += share;
        } while (std::next_permutation(gets_one.begin(), gets_one.end()));
    }
    return normalized(std::move(result));
}

}  // namespace

extern const MethodRules adjust_method{Method::adjust,         "adjust",
                                       attribute_die_fault,    roll_adjust,
                                       adjust_chances<double>, adjust_chances<Fraction>};

}  // namespace rpgtool
