#pragma once

#include <span>

#include "odds/distribution.hpp"
#include "odds/range.hpp"

// The parts of a sweep, which is how kept and dropped dice are counted. It takes the faces one at a time, and
// tracks only how many dice show each. A die is "waiting" until a step places it.

namespace rpgtool {

/// Some dice that all have the same chances.
template <class Weight>
struct Handful {
    std::int64_t count;
    const Distribution<Weight>* die;
};

template <class Weight>
std::int64_t dice_in(const std::vector<Handful<Weight>>& handfuls) {
    std::int64_t dice = 0;
    for (const Handful<Weight>& handful : handfuls) dice += handful.count;
    return dice;
}

/// One step of a sweep: one value of one handful's die.
template <class Weight>
struct FaceStep {
    std::int64_t value;
    std::size_t handful;
    Weight here;                              ///< The weight of this value.
    Weight later;                             ///< The weight of the handful's later values.
    std::vector<std::size_t> joined_by = {};  ///< The handfuls whose waiting dice join this one from here on.
};

enum class FaceOrder { highest_first, lowest_first };

/// The steps of a sweep. Once 8 and 7 are past, a waiting d8 is the same as a d6, so it joins the d6s and has
/// no more steps of its own.
template <class Weight>
std::vector<FaceStep<Weight>> sweep_in(FaceOrder order, const std::vector<Handful<Weight>>& handfuls,
                                       Budget& budget);

/// Moves the waiting dice of the handfuls that join at this step.
template <class Weight>
void join_handfuls(const FaceStep<Weight>& step, std::span<std::int64_t> waiting) {
    for (const std::size_t other : step.joined_by) waiting[step.handful] += std::exchange(waiting[other], 0);
}

/// The number of ways that the waiting dice of the other handfuls can fall. For doubles, which are chances,
/// it is 1. `unswept` has the weight of each handful's values that are still to come.
template <class Weight>
Weight ways_to_finish(std::span<const std::int64_t> waiting, const std::vector<Weight>& unswept,
                      std::size_t except, Budget& budget) {
    Weight ways = 1;
    if constexpr (is_exact<Weight>) {
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            if (i != except) ways *= raised(unswept[i], waiting[i]);
        }
        budget.spend(static_cast<double>(waiting.size()) *
                     (to_store(length_of(ways)) + to_multiply(length_of(ways), length_of(ways)) / 4));
    }
    return ways;
}

/// For `dice` dice that each show this value (weight `here`) or a later one (`later`): the weights of exactly
/// 0, 1, … `enough` - 1 showing this value, and last the weight of `enough` or more.
std::vector<double> count_weights(std::int64_t dice, double here, double later, std::int64_t enough,
                                  Budget& budget);
/// Exact weights count the ways only of the dice that show this value, except for the last, which counts all.
std::vector<BigInt> count_weights(std::int64_t dice, const BigInt& here, const BigInt& later,
                                  std::int64_t enough, Budget& budget);

/// The distribution of the sum of `score(value)` over the kept dice. The caller must mark what is inexact.
template <class Weight>
Distribution<Weight> kept_sum(const std::vector<Handful<Weight>>& handfuls, Ranks kept,
                              const std::function<std::int64_t(std::int64_t)>& score, Budget& budget);

}  // namespace rpgtool
