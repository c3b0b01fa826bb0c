#pragma once

#include <algorithm>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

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

/// Weights of the totals from `lowest` up, with no gaps.
template <class Weight>
struct DenseWeights {
    std::int64_t lowest = 0;
    std::vector<Weight> weights;

    /// Adds the weights of `other` times `factor`, to totals that are `shift` higher.
    void add(const DenseWeights& other, std::int64_t shift, const Weight& factor, Budget& budget) {
        if (factor == 0 || other.weights.empty()) return;
        const Length their_length = length_of(other.weights[other.weights.size() / 2]);
        const std::int64_t start = other.lowest + shift;
        cover(start, other.weights.size(), their_length + length_of(factor), budget);
        // Whole weights lie scattered in memory.
        const Steps to_add = to_multiply(their_length, length_of(factor)) * (is_exact<Weight> ? 1.7 : 1);
        budget.spend(to_start_a_row + static_cast<double>(other.weights.size()) * to_add);

        add_products(weights.data() + (start - lowest), other.weights, factor);
    }

    [[nodiscard]] Bytes bytes() const {
        if (weights.empty()) return 0;
        return static_cast<double>(weights.size()) * bytes_of(length_of(weights[weights.size() / 2]));
    }

    [[nodiscard]] Distribution<Weight> distribution() && {
        std::vector<typename Distribution<Weight>::Entry> entries;
        entries.reserve(weights.size());
        for (std::size_t i = 0; i < weights.size(); ++i) {
            entries.push_back({lowest + static_cast<std::int64_t>(i), std::move(weights[i])});
        }
        return Distribution<Weight>::tally(std::move(entries));
    }

private:
    static constexpr Steps to_start_a_row = 15;

    /// A double is passed as a copy, so the compiler knows that no sum changes it, and adds several at once.
    static void add_products(Weight* sums, std::span<const Weight> terms,
                             std::conditional_t<is_exact<Weight>, const Weight&, Weight> factor) {
        for (std::size_t i = 0; i < terms.size(); ++i) add_product(sums[i], terms[i], factor);
    }

    void cover(std::int64_t start, std::size_t count, Length length, Budget& budget) {
        if (weights.empty()) lowest = start;
        const auto before = static_cast<std::size_t>(std::max<std::int64_t>(0, lowest - start));
        lowest = std::min(lowest, start);
        const std::size_t size =
            std::max(before + weights.size(), static_cast<std::size_t>(start - lowest) + count);
        if (size == weights.size()) return;

        budget.make_room(2 * static_cast<double>(size) * bytes_of(length));
        const Steps to_grow = length.is_big() ? to_store(length) : 0.7;
        const Steps to_move = length.is_big() ? to_grow / 8 : 0.45;
        const std::size_t moved = before > 0 ? weights.size() : 0;
        budget.spend(static_cast<double>(size - weights.size()) * to_grow +
                     static_cast<double>(moved) * to_move);
        weights.insert(weights.begin(), before, Weight{});
        weights.resize(size);
    }
};

/// The sum of the kept dice, when only `dropped` are dropped and the calls start from their end.
template <class Weight>
DenseWeights<Weight> after_dropping(const std::vector<FaceStep<Weight>>& steps, std::int64_t dice,
                                    std::int64_t dropped,
                                    const std::function<std::int64_t(std::int64_t)>& score, Budget& budget);

}  // namespace rpgtool
