#include "odds/cost.hpp"

#include <bit>
#include <cmath>

#include "messages/error.hpp"

// Only arithmetic and square roots are used, as those give the same digits on every machine.

namespace rpgtool {
namespace {

double doublings(double size) {
    return static_cast<double>(std::bit_width(static_cast<std::uint64_t>(std::min(size, 1e18))));
}

/// To sort and gather `count` entries that come in `runs` sorted runs.
Steps to_tally(double count, double runs, Length weight) {
    return count * (to_store(weight) / 2 + doublings(runs - 1) * (weight.is_big() ? 12 : 4));
}

}  // namespace

Steps to_store(Length weight) {
    return weight.is_big() ? 50 + 2.5 * weight.words : 7;
}

Steps to_multiply(Length a, Length b) {
    if (!a.is_big()) return 0.25;
    const double shorter = std::max(1.0, std::min(a.words, b.words));
    const double longer = std::max(a.words, b.words);
    // The cost for each word of the longer, by the best of schoolbook, Karatsuba and FFT multiplication.
    const double each_word = std::min({shorter, std::sqrt(32 * shorter), 36 * doublings(shorter)});
    return 7 + 0.55 * longer * each_word;
}

Steps to_reduce(Length denominator) {
    if (!denominator.is_big()) return 1;
    return 100 + 250 * denominator.words + 6 * to_multiply(denominator, denominator);
}

Steps to_list(Length total) {
    if (!total.is_big()) return 250;
    return 900 + to_reduce(total) + 4 * to_multiply(total, total);
}

void pay_to_store(Budget& budget, double count, Length weight, double copies) {
    constexpr Steps to_allocate = 150;
    budget.make_room(copies * ListSize{count, weight}.bytes());
    budget.spend(to_allocate + count * to_store(weight));
}

void pay_to_map(Budget& budget, ListSize list) {
    pay_to_store(budget, list.count, list.length, 2.5);
    budget.spend(to_tally(list.count, list.count, list.length) / 4);
}

void pay_for_pairs(Budget& budget, ListSize a, ListSize b) {
    const double pairs = a.count * b.count;
    pay_to_store(budget, pairs, a.length + b.length, 2);
    budget.spend(pairs * to_multiply(a.length, b.length) +
                 to_tally(pairs, std::min(a.count, b.count), a.length + b.length));
}

void pay_to_convolve(Budget& budget, double a_count, double b_count) {
    budget.spend(3 * (a_count + b_count) + 0.22 * a_count * b_count);
}

void pay_for_maximum(Budget& budget, ListSize a, ListSize b) {
    pay_to_store(budget, a.count + b.count, a.length + b.length, 3);
    budget.spend((a.count + b.count) * 4 * to_multiply(a.length, b.length));
}

void pay_to_merge(Budget& budget, ListSize into, ListSize added) {
    pay_to_store(budget, added.count, added.length, 3);
    budget.spend(to_tally(into.count + added.count, 1, into.length));
}

void pay_to_grow(Budget& budget, ListSize grown, std::size_t added, std::size_t moved) {
    const Steps to_add = grown.length.is_big() ? to_store(grown.length) : 0.7;
    const Steps to_move = grown.length.is_big() ? to_add / 8 : 0.45;
    budget.make_room(2 * grown.bytes());
    budget.spend(static_cast<double>(added) * to_add + static_cast<double>(moved) * to_move);
}

void refuse_large_odds(const Message& advice, Precision precision) {
    throw OverBudget(message_with(
        ErrorCode::over_limit,
        "these odds are too large: they would pass the limit of about 10 seconds or 1 GiB; {}{}", advice,
        precision == Precision::exact ? phrase(", or do without exact fractions") : Phrase()));
}

}  // namespace rpgtool
