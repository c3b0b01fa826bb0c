#pragma once

#include <map>
#include <numeric>

#include "budget/budget.hpp"
#include "messages/names.hpp"
#include "odds/numbers.hpp"
#include "rpgtool/attrs/attrs.hpp"

namespace rpgtool {

template <class Number>
using ScoreChances = std::map<Scores, Number>;

/// One way to roll attributes.
struct MethodRules {
    Method id;
    std::string_view name;
    /// Why it cannot roll this system, if it cannot.
    std::optional<Message> (*fault)(const AttributeSystem&);
    Scores (*roll)(const AttributeSystem&, Rng&);
    ScoreChances<double> (*floating_chances)(const AttributeSystem&, Budget&);
    ScoreChances<Fraction> (*exact_chances)(const AttributeSystem&, Budget&);
};

std::span<const MethodRules> rows_for(Method);

inline constexpr std::size_t max_attributes = 64;
inline constexpr std::int64_t max_score = 1'000'000'000;

inline std::int64_t sum_of(const Scores& scores) {
    return std::accumulate(scores.begin(), scores.end(), std::int64_t{});
}

void check_attribute_names(const std::vector<std::string>& names);

/// The user's templates, else the built-in ones if the system is XR-III, else none.
std::vector<Scores> templates_of(const AttributeSystem& system);

/// An attribute's name for people: XR-III's are translated, and others stay as typed.
struct AttributeLabel {
    std::string_view name;
    std::string_view operator()(Language language) const;
};

AttributeOdds attribute_odds(const AttributeRoller& roller, Precision precision, Budget& budget);

}  // namespace rpgtool
