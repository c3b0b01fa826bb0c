#include "odds/sweep.hpp"

namespace rpgtool {
namespace {

template <class Weight>
std::vector<FaceStep<Weight>> steps_of(std::size_t handful, const Distribution<Weight>& die, FaceOrder order,
                                       Budget& budget) {
    pay_to_store(budget, 6 * die.count(), die.length(), 2);
    std::vector<FaceStep<Weight>> steps;
    steps.reserve(die.entries.size());
    for (const auto& entry : die.entries) steps.push_back({entry.value, handful, entry.weight, {}});
    if (order == FaceOrder::highest_first) std::reverse(steps.begin(), steps.end());
    Weight later{};
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        step->later = later;
        later += step->here;
    }
    return steps;
}

/// How many steps at the ends of two sweeps are the same.
template <class Weight>
std::size_t shared_end(const std::vector<FaceStep<Weight>>& a, const std::vector<FaceStep<Weight>>& b,
                       Budget& budget) {
    const auto alike = [](const auto& x, const auto& y) { return x.value == y.value && x.here == y.here; };
    const auto shared = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), alike).first - a.rbegin();
    budget.spend(2 * static_cast<double>(shared + 1));
    return static_cast<std::size_t>(shared);
}

void pay_to_count(Budget& budget, std::int64_t dice, std::int64_t enough, Length a_die) {
    const auto counts = static_cast<double>(std::min(enough, dice + 1) + 1);
    pay_to_store(budget, 3 * counts, {a_die.words * counts});
    const Length all{a_die.words * static_cast<double>(dice)};
    if (enough <= dice) budget.spend(3 * to_store(all) + to_multiply(all, all) / 2);
}

}  // namespace

template <class Weight>
std::vector<FaceStep<Weight>> sweep_in(FaceOrder order, const std::vector<Handful<Weight>>& handfuls,
                                       Budget& budget) {
    std::vector<std::vector<FaceStep<Weight>>> by_handful(handfuls.size());
    std::vector<std::size_t> handed_over(handfuls.size());
    for (std::size_t i = 0; i < handfuls.size(); ++i) {
        if (handfuls[i].count > 0) by_handful[i] = steps_of(i, *handfuls[i].die, order, budget);
        std::size_t host = 0;
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            const std::size_t shared = shared_end(by_handful[earlier], by_handful[i], budget);
            if (shared > handed_over[i]) host = earlier;
            handed_over[i] = std::max(handed_over[i], shared);
        }
        if (handed_over[i] > 0)
            by_handful[host][by_handful[host].size() - handed_over[i]].joined_by.push_back(i);
    }

    std::vector<FaceStep<Weight>> steps;
    for (std::size_t i = 0; i < handfuls.size(); ++i) {
        by_handful[i].resize(by_handful[i].size() - handed_over[i]);
        std::move(by_handful[i].begin(), by_handful[i].end(), std::back_inserter(steps));
    }
    const auto comes_first = [&](const FaceStep<Weight>& a, const FaceStep<Weight>& b) {
        return order == FaceOrder::highest_first ? a.value > b.value : a.value < b.value;
    };
    if (handfuls.size() > 1) std::stable_sort(steps.begin(), steps.end(), comes_first);
    return steps;
}

template std::vector<FaceStep<double>> sweep_in(FaceOrder, const std::vector<Handful<double>>&, Budget&);
template std::vector<FaceStep<BigInt>> sweep_in(FaceOrder, const std::vector<Handful<BigInt>>&, Budget&);

std::vector<BigInt> count_weights(std::int64_t dice, const BigInt& here, const BigInt& later,
                                  std::int64_t enough, Budget& budget) {
    pay_to_count(budget, dice, enough, length_of(here + later));
    std::vector<BigInt> weights(static_cast<std::size_t>(std::min(enough, dice + 1)) + 1);
    BigInt ways = 1;
    BigInt too_few;
    for (std::int64_t shown = 0; shown + 1 < std::ssize(weights); ++shown) {
        if (later != 0 || shown == dice) weights[static_cast<std::size_t>(shown)] = ways;
        too_few = too_few * later + ways;
        ways = ways * here * static_cast<int>(dice - shown) / static_cast<int>(shown + 1);
    }
    if (enough <= dice) {
        weights.back() = raised(here + later, dice) - too_few * raised(later, dice - enough + 1);
    }
    return weights;
}

/// Doubles are binomial chances, worked outward from the likeliest so that none overflows.
std::vector<double> count_weights(std::int64_t dice, double here, double later, std::int64_t enough,
                                  Budget& budget) {
    std::vector<double> weights(static_cast<std::size_t>(std::min(enough, dice + 1)) + 1);
    constexpr double smallest_weight = 1e-305;  // Near the end of a double's range.
    const auto count = static_cast<double>(dice);
    const auto likeliest = std::min(dice, static_cast<std::int64_t>((count + 1) * here / (here + later)));
    double terms = 0;
    double total = 0;
    const auto add = [&](std::int64_t shown, double weight) {
        ++terms;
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
    budget.spend(2 * size_of(weights).count + 4 * terms);
    return weights;
}

}  // namespace rpgtool
