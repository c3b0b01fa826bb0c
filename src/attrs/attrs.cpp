#include <set>

#include "attrs/system.hpp"
#include "odds/cost.hpp"
#include "rng/limits.hpp"

// Systems of attributes, AttributeRoller, and the summary of a method's odds.

namespace rpgtool {
namespace {

/// Throws Error unless the names are distinct and the total can be reached.
void check_system(const AttributeSystem& system) {
    check_attribute_names(system.names);
    if (system.min > system.max) {
        fail("the minimum, {}, is over the maximum, {}; lower min or raise max", system.min, system.max);
    }
    if (system.min < -max_score || system.max > max_score) {
        fail_with(ErrorCode::over_limit,
                  "attributes must lie within the limit of {} either side of 0; narrow min and max",
                  grouped(max_score));
    }
    const std::int64_t count = std::ssize(system.names);
    if (system.total < count * system.min || system.total > count * system.max) {
        fail("with {} of them from {} to {}, the attributes cannot add up to {}; give a total from {} to {}",
             count, system.min, system.max, system.total, count * system.min, count * system.max);
    }
}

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

bool AttributeSystem::is_valid(const Scores& scores) const {
    std::int64_t sum = 0;
    for (const std::int64_t score : scores) {
        if (score < min || score > max) return false;
        sum += score;
    }
    return scores.size() == names.size() && sum == total;
}

void check_attribute_names(const std::vector<std::string>& names) {
    if (names.empty() || names.size() > max_attributes) {
        fail_with(ErrorCode::over_limit, "{} attributes were named; give from 1 to the limit of {}",
                  names.size(), max_attributes);
    }
    std::set<std::string> seen;
    for (const std::string& name : names) {
        if (name.empty()) fail("an attribute's name is empty; write the names like Grit,Wit,Luck");
        if (!seen.insert(folded(name)).second) {
            fail("the attribute '{}' is named twice; make the names distinct", name);
        }
    }
}

std::vector<Scores> templates_of(const AttributeSystem& system) {
    const AttributeSystem xr3;
    const bool is_xr3 = std::ranges::equal(system.names, xr3.names, {}, folded) && system.min == xr3.min &&
                        system.max == xr3.max && system.total == xr3.total;
    if (!system.templates.empty() || !is_xr3) return system.templates;
    return {{1, 1, 5}, {4, 1, 2}, {3, 1, 3}, {2, 1, 4}, {2, 2, 3}, {2, 4, 1}};
}

std::string_view AttributeLabel::operator()(Language language) const {
    if (name == "physical") return phrase("Physical")(language);
    if (name == "mind") return phrase("Mind")(language);
    if (name == "spirit") return phrase("Spirit")(language);
    return name;
}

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
