#include "odds/summary.hpp"

#include <span>

namespace rpgtool {
namespace {

constexpr double most_unlisted = 4e-13;  // At each end, so that the tail stays under 1e-12.

/// The entries worth listing: all but the far ends of an unbounded distribution.
template <class Weight>
auto listed(const Distribution<Weight>& odds, double& tail) {
    std::span entries(odds.entries);
    const auto fits = [&](const auto& entry, double& left_out) {
        const double chance = approximate(entry.weight, odds.total);
        if (entries.size() == 1 || left_out + chance > most_unlisted) return false;
        left_out += chance;
        return true;
    };
    double above = 0;
    double below = 0;
    while (odds.bounds().high == infinity && fits(entries.back(), above)) {
        entries = entries.first(entries.size() - 1);
    }
    while (odds.bounds().low == -infinity && fits(entries.front(), below)) entries = entries.subspan(1);
    tail = above + below;
    return entries;
}

template <class Weight>
Steps to_summarize(const Distribution<Weight>& odds) {
    return odds.count() * to_list(odds.length());
}

/// Doubles lose the last digits of large values, so those are measured from the first of them.
std::int64_t origin_for(std::int64_t lowest, std::int64_t highest) {
    constexpr std::int64_t large = std::int64_t{1} << 32;
    return lowest > large || highest < -large ? lowest : 0;
}

std::ptrdiff_t missing_fractions(const Distribution<BigInt>& odds) {
    if (!odds.inexact) return 0;
    double tail = 0;
    return std::ranges::count_if(listed(odds, tail),
                                 [&](const auto& entry) { return !odds.is_exact_at(entry.value); });
}

}  // namespace

template <class Weight>
Odds summarize(const Distribution<Weight>& distribution, Budget& budget) {
    constexpr double digits_a_word = 19.3;
    constexpr Bytes an_outcome = 56;  // Its sizeof would move the limit from one machine to the next.
    const Bytes fraction = is_exact<Weight> ? 2 * digits_a_word * distribution.length().words : 0;
    budget.make_room(distribution.bytes() + distribution.count() * (an_outcome + fraction));
    budget.spend(to_summarize(distribution));

    Odds odds;
    const auto entries = listed(distribution, odds.tail);
    odds.outcomes.reserve(entries.size());
    for (const auto& [value, weight] : entries)
        odds.outcomes.push_back({value, chance_of(distribution, value, weight)});
    const std::int64_t origin =
        origin_for(distribution.entries.front().value, distribution.entries.back().value);
    Weight sum{};
    for (const auto& [value, weight] : distribution.entries) sum += weight * number<Weight>(value - origin);
    const double mean_from_origin = approximate(sum, distribution.total);
    odds.mean = static_cast<double>(origin) + mean_from_origin;

    double variance = 0;
    for (const auto& [value, weight] : distribution.entries) {
        const double deviation = static_cast<double>(value - origin) - mean_from_origin;
        variance += deviation * deviation * approximate(weight, distribution.total);
    }
    odds.stddev = std::sqrt(variance);
    return odds;
}

template Odds summarize(const Distribution<double>&, Budget&);
template Odds summarize(const Distribution<BigInt>&, Budget&);

Distribution<BigInt> deep_enough(const std::function<Distribution<BigInt>(DepthFactor, Budget&)>& compute,
                                 Budget& budget) {
    constexpr DepthFactor deepest = 64;
    constexpr Steps most_for_a_try = 3 * steps_a_second;
    const Steps before = budget.spent();
    Distribution<BigInt> best = compute(1, budget);
    Steps last_try = budget.spent() - before;

    for (DepthFactor depth_factor = 2; depth_factor <= deepest; depth_factor *= 2) {
        const Steps allowance = std::min(most_for_a_try, budget.left() - to_summarize(best));
        if (2 * last_try > allowance || missing_fractions(best) == 0) break;

        Budget attempt = budget.part(allowance);
        std::optional<Distribution<BigInt>> deeper;
        try {
            const Budget::Hold hold(attempt, best.bytes());
            deeper = compute(depth_factor, attempt);
            attempt.foresee(to_summarize(*deeper));
        } catch (const OverBudget&) {
            deeper.reset();
        }
        last_try = attempt.spent();
        budget.spend(last_try);
        if (!deeper || missing_fractions(*deeper) >= missing_fractions(best)) break;
        best = std::move(*deeper);
    }
    return best;
}

}  // namespace rpgtool
