#pragma once

#include <bit>

#include "budget/budget.hpp"
#include "odds/numbers.hpp"

// What operations on weights cost. Each operation pays before it starts, so the algorithms that use it need
// not. `tests/bench/budget.sh` shows how well these rates match the clock.
// Only arithmetic and square roots are used, as those give the same digits on every machine.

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
inline Steps to_store(Length weight) {
    return weight.is_big() ? 50 + 2.5 * weight.words : 7;
}

inline double doublings(double size) {
    return static_cast<double>(std::bit_width(static_cast<std::uint64_t>(std::min(size, 1e18))));
}

/// To sort and gather `count` entries that come in `runs` sorted runs.
inline Steps to_tally(double count, double runs, Length weight) {
    return count * (to_store(weight) / 2 + doublings(runs - 1) * (weight.is_big() ? 12 : 4));
}

/// To multiply two weights and add the product to a third, in a tight loop.
inline Steps to_multiply(Length a, Length b) {
    if (!a.is_big()) return 0.25;
    const double shorter = std::max(1.0, std::min(a.words, b.words));
    const double longer = std::max(a.words, b.words);
    // The cost for each word of the longer, by the best of schoolbook, Karatsuba and FFT multiplication.
    const double each_word = std::min({shorter, std::sqrt(32 * shorter), 36 * doublings(shorter)});
    return 7 + 0.55 * longer * each_word;
}

/// To bring a fraction to its lowest terms.
inline Steps to_reduce(Length denominator) {
    if (!denominator.is_big()) return 1;
    return 100 + 250 * denominator.words + 6 * to_multiply(denominator, denominator);
}

/// To work out a chance and write it.
inline Steps to_list(Length total) {
    if (!total.is_big()) return 250;
    return 900 + to_reduce(total) + 4 * to_multiply(total, total);
}

/// For making `count` weights, of which each has `copies` in memory at once.
inline void pay_to_store(Budget& budget, double count, Length weight, double copies = 1) {
    constexpr Steps to_allocate = 150;
    budget.make_room(copies * ListSize{count, weight}.bytes());
    budget.spend(to_allocate + count * to_store(weight));
}

inline void pay_to_map(Budget& budget, ListSize list) {
    pay_to_store(budget, list.count, list.length, 2.5);
    budget.spend(to_tally(list.count, list.count, list.length) / 4);
}

/// For multiplying each weight of one list by each of the other, and sorting the products.
inline void pay_for_pairs(Budget& budget, ListSize a, ListSize b) {
    const double pairs = a.count * b.count;
    pay_to_store(budget, pairs, a.length + b.length, 2);
    budget.spend(pairs * to_multiply(a.length, b.length) +
                 to_tally(pairs, std::min(a.count, b.count), a.length + b.length));
}

/// For the convolution of two lists of doubles, of which neither is flat.
inline void pay_to_convolve(Budget& budget, double a_count, double b_count) {
    budget.spend(3 * (a_count + b_count) + 0.22 * a_count * b_count);
}

inline void pay_for_maximum(Budget& budget, ListSize a, ListSize b) {
    pay_to_store(budget, a.count + b.count, a.length + b.length, 3);
    budget.spend((a.count + b.count) * 4 * to_multiply(a.length, b.length));
}

inline void pay_to_merge(Budget& budget, ListSize into, ListSize added) {
    pay_to_store(budget, added.count, added.length, 3);
    budget.spend(to_tally(into.count + added.count, 1, into.length));
}

inline void pay_to_grow(Budget& budget, ListSize grown, double added, double moved) {
    const Steps to_add = grown.length.is_big() ? to_store(grown.length) : 0.7;
    const Steps to_move = grown.length.is_big() ? to_add / 8 : 0.45;
    budget.make_room(2 * grown.bytes());
    budget.spend(added * to_add + moved * to_move);
}

/// Returns what `work` returns. If that goes over its budget, throws an error with `advice`.
template <class Work>
auto or_too_large(const Message& advice, Precision precision, Work work) {
    try {
        return work();
    } catch (const OverBudget&) {
        throw OverBudget(message_with(
            ErrorCode::over_limit,
            "these odds are too large: they would pass the limit of about 10 seconds or 1 GiB; {}{}", advice,
            precision == Precision::exact ? phrase(", or do without exact fractions") : Phrase()));
    }
}

}  // namespace rpgtool
