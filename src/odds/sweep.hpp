#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "odds/dense_weights.hpp"
#include "odds/keep.hpp"

// The parts of keeping and dropping. The values of the dice are called out one at a time, and what matters of
// each is how many dice show it.

namespace rpgtool {

/// One value of one handful's die.
template <class Weight>
struct FaceStep {
    std::int64_t value;
    std::size_t handful;
    Weight here;   ///< Its weight.
    Weight later;  ///< That of the handful's values that are called after it.
    std::vector<std::size_t> joined_by =
        {};  ///< Handfuls whose waiting dice go on with this one's from here.
};

enum class FaceOrder { highest_first, lowest_first };

/// Once 8 and 7 have been called, a waiting d8 is as good as a d6, so it joins those and gets no more calls.
template <class Weight>
std::vector<FaceStep<Weight>> sweep_in(FaceOrder order, const std::vector<Handful<Weight>>& handfuls,
                                       Budget& budget);

/// Moves the waiting dice of the handfuls that join at this call.
template <class Weight>
void join_handfuls(const FaceStep<Weight>& step, std::span<std::int64_t> waiting) {
    for (const std::size_t other : step.joined_by) waiting[step.handful] += std::exchange(waiting[other], 0);
}

/// The weight of all the ways that the waiting dice can fall, but for one handful's. Only whole weights have
/// that yet to count. `unswept` has the weight of each handful's values that are still to come.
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

/// Of `dice` dice that each show this value (weight `here`) or a later one (`later`): the weights of exactly
/// 0, 1, … `enough` - 1 showing it, and last the weight of `enough` or more.
std::vector<double> count_weights(std::int64_t dice, double here, double later, std::int64_t enough,
                                  Budget& budget);
/// Whole weights count only the dice that have shown, except in the last, which counts all.
std::vector<BigInt> count_weights(std::int64_t dice, const BigInt& here, const BigInt& later,
                                  std::int64_t enough, Budget& budget);

/// The sum of the kept dice, when only `dropped` are dropped and the calls start from their end.
template <class Weight>
DenseWeights<Weight> after_dropping(const std::vector<FaceStep<Weight>>& steps, std::int64_t dice,
                                    std::int64_t dropped,
                                    const std::function<std::int64_t(std::int64_t)>& score, Budget& budget);

}  // namespace rpgtool
