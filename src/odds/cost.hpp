#pragma once

#include <vector>

#include "budget/budget.hpp"
#include "odds/numbers.hpp"

// What operations on weights cost. Each operation pays before it starts, so the algorithms that use it need
// not. `tests/bench/budget.sh` shows how well these rates match the clock.

namespace rpgtool {

/// How long a weight is, in words of 64 bits. A double has length 0.
struct Length {
    double words = 0;

    [[nodiscard]] bool is_big() const { return words > 0; }
};

inline Length length_of(double /*weight*/) {
    return {0};
}

inline Length length_of(const BigInt& weight) {
    return {static_cast<double>(mpz_sizeinbase(weight.get_mpz_t(), 2)) / 64};
}

/// The length of the two weights' product.
inline Length operator+(Length a, Length b) {
    return {a.words + b.words};
}

/// How many weights a list has, and how long a typical one is.
struct ListSize {
    double count = 0;
    Length length = {};

    /// The memory of the weights and their values.
    [[nodiscard]] Bytes bytes() const { return count * (length.is_big() ? 56 + 8 * length.words : 16); }
};

template <class Weight>
ListSize size_of(const std::vector<Weight>& weights) {
    if (weights.empty()) return {};
    return {static_cast<double>(weights.size()), length_of(weights[weights.size() / 2])};
}

/// To make a weight, move it and at last free it.
Steps to_store(Length weight);
/// To multiply two weights and add the product to a third, in a tight loop.
Steps to_multiply(Length a, Length b);
/// To bring a fraction to its lowest terms.
Steps to_reduce(Length denominator);
/// To work out a chance and write it.
Steps to_list(Length total);

/// For making `count` weights, of which each has `copies` in memory at once.
void pay_to_store(Budget& budget, double count, Length weight, double copies = 1);
void pay_to_map(Budget& budget, ListSize list);
/// For multiplying each weight of one list by each of the other, and sorting the products.
void pay_for_pairs(Budget& budget, ListSize a, ListSize b);
/// For the convolution of two lists of doubles, of which neither is flat.
void pay_to_convolve(Budget& budget, double a_count, double b_count);
void pay_for_maximum(Budget& budget, ListSize a, ListSize b);
void pay_to_merge(Budget& budget, ListSize into, ListSize added);
void pay_to_grow(Budget& budget, ListSize grown, std::size_t added, std::size_t moved);

[[noreturn]] void refuse_large_odds(const Message& advice, Precision precision);

/// Returns what `work` returns. If that goes over its budget, throws an error with `advice`.
template <class Work>
auto or_too_large(const Message& advice, Precision precision, Work work) {
    try {
        return work();
    } catch (const OverBudget&) {
        refuse_large_odds(advice, precision);
    }
}

}  // namespace rpgtool
