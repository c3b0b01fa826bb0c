#include "odds/work.hpp"

#include <bit>
#include <cmath>

#include "messages/error.hpp"

// Only arithmetic and square roots are used, as those give the same digits on every machine.

namespace rpgtool {
namespace {

double doublings(double size) {
    return static_cast<double>(std::bit_width(static_cast<std::uint64_t>(std::min(size, 1e18))));
}

}  // namespace

Bytes bytes_of(Length weight) {
    return weight.is_big() ? 56 + 8 * weight.words : 16;
}

Steps to_store(Length weight) {
    return weight.is_big() ? 50 + 2.5 * weight.words : 7;
}

Steps to_multiply(Length a, Length b) {
    if (!a.is_big()) return 0.25;
    const double shorter = std::max(1.0, std::min(a.words, b.words));
    const double longer = std::max(a.words, b.words);
    // For each word of the longer: as at school, by Karatsuba's halves, or by Fourier transform.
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
    budget.make_room(count * copies * bytes_of(weight));
    budget.spend(to_allocate + count * to_store(weight));
}

void refuse_large_odds(const Message& advice, Precision precision) {
    throw OverBudget(message_with(
        ErrorCode::over_limit,
        "these odds are too large: they would pass the limit of about 10 seconds or 1 GiB; {}{}", advice,
        precision == Precision::exact ? phrase(", or do without exact fractions") : Phrase()));
}

}  // namespace rpgtool
