#include <algorithm>
#include <cmath>

#include "attrs/method.hpp"
#include "rng/limits.hpp"

// AttributeRoller, and the summary of a method's odds.

namespace rpgtool {
namespace {

/// Returns ", or use the method 'adjust'" or the like, if a method with no rerolls can roll the system.
Message other_method(const AttributeSystem& system) {
    for (const Method method : {Method::remaining, Method::adjust}) {
        if (!row_of(method).fault(system)) return message(", or use the method '{}'", name_of(method));
    }
    return "";
}

template <class Number>
AttributeOdds summarize(const AttributeSystem& system, const ScoreChances<Number>& chances) {
    const std::size_t count = system.names.size();
    AttributeOdds odds{{}, std::vector<double>(count), std::vector<double>(count), {}, 0};
    Number valid = 0;
    Number all = 0;
    for (const auto& [scores, chance] : chances) {
        if (chance == 0) continue;
        const double probability = approximate(chance);
        odds.outcomes.push_back({scores, chance_of(chance)});
        all += chance;
        if (system.is_valid(scores)) valid += chance;
        odds.mean_gap +=
            probability * static_cast<double>(std::ranges::max(scores) - std::ranges::min(scores));
        for (std::size_t i = 0; i < count; ++i) odds.means[i] += probability * static_cast<double>(scores[i]);
    }
    odds.valid = chance_of(Number(valid / all));
    for (std::size_t i = 0; i < count; ++i) {
        double variance = 0;
        for (const auto& [scores, chance] : odds.outcomes) {
            const double deviation = static_cast<double>(scores[i]) - odds.means[i];
            variance += chance.probability * deviation * deviation;
        }
        odds.stddevs[i] = std::sqrt(variance);
    }
    return odds;
}

}  // namespace

AttributeRoller::AttributeRoller(AttributeSystem system, Method method)
    : system_(std::move(system)), method_(method) {
    check_system(system_);
    system_.templates = templates_of(system_);
    if (const auto fault = row_of(method_).fault(system_)) {
        const bool is_too_large = method_ != Method::from_template;
        fail("{}{}", *fault, is_too_large ? other_method(system_) : "");
    }
}

Scores AttributeRoller::roll(Rng& rng) const {
    LimitedRng limited(rng, phrase("narrow the range"));
    try {
        return row_of(method_).roll(system_, limited);
    } catch (const Error& error) {
        if (limited.rolled() <= max_dice) throw;
        fail("{}{}", error.message(), other_method(system_));
    }
}

AttributeOdds AttributeRoller::odds(Precision precision) const {
    Budget budget;
    return attribute_odds(*this, precision, budget);
}

AttributeOdds attribute_odds(const AttributeRoller& roller, Precision precision, Budget& budget) {
    const AttributeSystem& system = roller.system();
    const MethodRules& rules = row_of(roller.method());
    return or_too_large(phrase("ask about fewer attributes or methods, or a narrower range"), precision, [&] {
        if (precision == Precision::exact) return summarize(system, rules.exact_chances(system, budget));
        return summarize(system, rules.floating_chances(system, budget));
    });
}

}  // namespace rpgtool
