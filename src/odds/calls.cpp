#include "odds/calls.hpp"

namespace rpgtool {
namespace {

template <class Weight>
std::vector<Call<Weight>> calls_of(std::size_t handful, const Distribution<Weight>& die, Order order,
                                   Budget& budget) {
    pay_to_store(budget, 6 * die.count(), die.length(), 2);
    std::vector<Call<Weight>> calls;
    calls.reserve(die.entries.size());
    for (const auto& entry : die.entries) calls.push_back({entry.value, handful, entry.weight, {}});
    if (order == Order::highest_first) std::reverse(calls.begin(), calls.end());
    Weight later{};
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        call->later = later;
        later += call->here;
    }
    return calls;
}

/// How many calls at their ends are the same.
template <class Weight>
std::size_t shared_end(const std::vector<Call<Weight>>& a, const std::vector<Call<Weight>>& b,
                       Budget& budget) {
    const auto alike = [&](const Call<Weight>& x, const Call<Weight>& y) {
        budget.spend(2 + length_of(x.here).words);
        return x.value == y.value && x.here == y.here;
    };
    return static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), alike).first -
                                    a.rbegin());
}

}  // namespace

template <class Weight>
std::vector<Call<Weight>> calls_in(Order order, const std::vector<Handful<Weight>>& handfuls,
                                   Budget& budget) {
    std::vector<std::vector<Call<Weight>>> by_handful(handfuls.size());
    std::vector<std::size_t> handed_over(handfuls.size());
    for (std::size_t i = 0; i < handfuls.size(); ++i) {
        if (handfuls[i].count > 0) by_handful[i] = calls_of(i, *handfuls[i].die, order, budget);
        std::size_t host = 0;
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            const std::size_t shared = shared_end(by_handful[earlier], by_handful[i], budget);
            if (shared > handed_over[i]) host = earlier;
            handed_over[i] = std::max(handed_over[i], shared);
        }
        if (handed_over[i] > 0)
            by_handful[host][by_handful[host].size() - handed_over[i]].joined_by.push_back(i);
    }

    std::vector<Call<Weight>> calls;
    for (std::size_t i = 0; i < handfuls.size(); ++i) {
        by_handful[i].resize(by_handful[i].size() - handed_over[i]);
        std::move(by_handful[i].begin(), by_handful[i].end(), std::back_inserter(calls));
    }
    const auto comes_first = [&](const Call<Weight>& a, const Call<Weight>& b) {
        return order == Order::highest_first ? a.value > b.value : a.value < b.value;
    };
    if (handfuls.size() > 1) std::stable_sort(calls.begin(), calls.end(), comes_first);
    return calls;
}

template std::vector<Call<double>> calls_in(Order, const std::vector<Handful<double>>&, Budget&);
template std::vector<Call<Whole>> calls_in(Order, const std::vector<Handful<Whole>>&, Budget&);

std::vector<Whole> showing(std::int64_t dice, const Whole& here, const Whole& later, std::int64_t enough,
                           Budget& budget) {
    std::vector<Whole> weights(static_cast<std::size_t>(std::min(enough, dice + 1)) + 1);
    const double words_a_die = length_of(here + later).words;
    const Length shown_length{words_a_die * static_cast<double>(weights.size())};
    pay_to_store(budget, 3 * static_cast<double>(weights.size()), shown_length);
    if (enough <= dice) {
        const Length all_length{words_a_die * static_cast<double>(dice)};
        budget.spend(3 * to_store(all_length) + to_multiply(all_length, all_length) / 2);
    }
    Whole ways = 1;
    Whole too_few;
    for (std::size_t shown = 0; shown + 1 < weights.size(); ++shown) {
        if (later != 0 || static_cast<std::int64_t>(shown) == dice) weights[shown] = ways;
        too_few = too_few * later + ways;
        ways = ways * here * number<Whole>(dice - static_cast<std::int64_t>(shown)) / (shown + 1);
    }
    if (enough <= dice) {
        weights.back() = raised(here + later, dice) - too_few * raised(later, dice - enough + 1);
    }
    return weights;
}

/// Doubles are binomial chances, worked outward from the likeliest so that none overflows.
std::vector<double> showing(std::int64_t dice, double here, double later, std::int64_t enough,
                            Budget& budget) {
    std::vector<double> weights(static_cast<std::size_t>(std::min(enough, dice + 1)) + 1);
    constexpr double smallest_weight = 1e-305;  // Near the end of a double's range.
    const auto count = static_cast<double>(dice);
    const auto likeliest = std::min(dice, static_cast<std::int64_t>((count + 1) * here / (here + later)));
    constexpr Steps to_divide = 4;
    budget.spend(static_cast<double>(weights.size()) * to_divide / 2);
    double total = 0;
    const auto add = [&](std::int64_t shown, double weight) {
        budget.spend(to_divide);
        weights[static_cast<std::size_t>(std::min(shown, enough))] += weight;
        total += weight;
    };
    double weight = 1;
    for (std::int64_t shown = likeliest; shown >= 0 && weight > smallest_weight; --shown) {
        add(shown, weight);
        weight *= static_cast<double>(shown) * later / (static_cast<double>(dice - shown + 1) * here);
    }
    weight = 1;
    for (std::int64_t shown = likeliest + 1; shown <= dice && weight > smallest_weight; ++shown) {
        weight *= static_cast<double>(dice - shown + 1) * here / (static_cast<double>(shown) * later);
        add(shown, weight);
    }
    for (double& each : weights) each /= total;
    return weights;
}

}  // namespace rpgtool
