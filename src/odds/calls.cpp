#include "odds/calls.hpp"

namespace rpgtool {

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
