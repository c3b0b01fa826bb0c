#pragma once

#include <span>

#include "odds/distribution.hpp"

namespace rpgtool {

/// The weights of the totals from `lowest` up, with no gaps.
template <class Weight>
struct DenseWeights {
    std::int64_t lowest = 0;
    std::vector<Weight> weights;

    /// Adds the weights of `other` times `factor`, to totals that are `shift` higher.
    void add(const DenseWeights& other, std::int64_t shift, const Weight& factor, Budget& budget) {
        if (factor == 0 || other.weights.empty()) return;
        const auto [count, length] = size_of(other.weights);
        const double cache_misses = is_exact<Weight> ? 1.7 : 1;  // Big integers lie scattered in memory.
        budget.spend(15 + count * to_multiply(length, length_of(factor)) * cache_misses);

        const std::int64_t start = other.lowest + shift;
        cover(start, other.weights.size(), length + length_of(factor), budget);
        add_products(weights.data() + (start - lowest), other.weights, factor);
    }

    [[nodiscard]] Bytes bytes() const { return size_of(weights).bytes(); }

    [[nodiscard]] Distribution<Weight> distribution() && {
        std::vector<typename Distribution<Weight>::Entry> entries;
        entries.reserve(weights.size());
        for (std::size_t i = 0; i < weights.size(); ++i)
            entries.push_back({lowest + static_cast<std::int64_t>(i), std::move(weights[i])});
        return Distribution<Weight>::tally(std::move(entries));
    }

private:
    /// A double is passed by value, so the compiler knows that no sum changes it, and vectorizes the loop.
    static void add_products(Weight* sums, std::span<const Weight> terms,
                             std::conditional_t<is_exact<Weight>, const Weight&, Weight> factor) {
        for (std::size_t i = 0; i < terms.size(); ++i) add_product(sums[i], terms[i], factor);
    }

    /// Grows at either end to hold `count` totals from `start`.
    void cover(std::int64_t start, std::size_t count, Length length, Budget& budget) {
        if (weights.empty()) lowest = start;
        const auto before = static_cast<std::size_t>(std::max<std::int64_t>(0, lowest - start));
        lowest = std::min(lowest, start);
        const std::size_t size =
            std::max(before + weights.size(), static_cast<std::size_t>(start - lowest) + count);
        if (size == weights.size()) return;

        pay_to_grow(budget, {static_cast<double>(size), length}, size - weights.size(),
                    before > 0 ? weights.size() : 0);
        weights.insert(weights.begin(), before, Weight{});
        weights.resize(size);
    }
};

}  // namespace rpgtool
