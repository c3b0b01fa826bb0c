#pragma once

#include <string_view>

#include "budget/budget.hpp"
#include "odds/numbers.hpp"

// What one operation on a weight takes, for charging a Budget. These are the only measured rates for whole
// numbers; `tests/bench/budget.sh` shows how well the charges match the clock.

namespace rpgtool {

/// How long a weight is, in words of 64 bits. A double counts as none.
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

/// That of the two weights' product.
inline Length operator+(Length a, Length b) {
    return {a.words + b.words};
}

/// The memory of a weight and its value.
Bytes bytes_of(Length weight);
/// Making, moving and at last freeing them.
Steps to_store(Length weight);
/// Multiplying two, and adding that to a third, in a tight loop.
Steps to_multiply(Length a, Length b);
/// Bringing a fraction to its lowest terms.
Steps to_reduce(Length denominator);
/// Working out a chance and writing it.
Steps to_list(Length total);

/// Pays for making `count` weights, of which each has `copies` in memory at once.
void pay_to_store(Budget& budget, double count, Length weight, double copies = 1);

[[noreturn]] void refuse_large_odds(const Message& advice, Precision precision);

/// Gives what `work` does, or if that goes over its budget, an error with `advice`.
template <class Work>
auto or_too_large(const Message& advice, Precision precision, Work work) {
    try {
        return work();
    } catch (const OverBudget&) {
        refuse_large_odds(advice, precision);
    }
}

}  // namespace rpgtool
