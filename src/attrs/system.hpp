#pragma once

#include <numeric>

#include "rpgtool/attrs/attrs.hpp"
#include "text/format.hpp"
#include "text/names.hpp"

namespace rpgtool {

inline std::span<const Named<Method>> rows_for(Method) {
    static constexpr auto rows = std::to_array<Named<Method>>({
        {Method::chaotic, "chaotic"},
        {Method::adjust, "adjust"},
        {Method::reroll, "reroll"},
        {Method::reroll_extreme, "reroll-extreme"},
        {Method::discard, "discard"},
        {Method::remaining, "remaining"},
        {Method::from_template, "template"},
        {Method::uniform, "uniform"},
    });
    return rows;
}

inline constexpr std::size_t max_attributes = 64;
inline constexpr std::int64_t max_score = 1'000'000'000;

inline std::int64_t sum_of(const Scores& scores) {
    return std::accumulate(scores.begin(), scores.end(), std::int64_t{});
}

/// Throws InputError unless the names are distinct and the total can be reached.
void check_system(const AttributeSystem& system);
void check_attribute_names(const std::vector<std::string>& names);

/// The user's templates, or the author's if the system is XR-III, or none.
std::vector<Scores> templates_of(const AttributeSystem& system);

/// An attribute's name for people: XR-III's are translated, and others stay as typed.
struct AttributeLabel {
    std::string_view name;
    std::string_view operator()(Language language) const;
};

/// Throws InputError if the odds are too large, without working them out.
void check_odds_cost(std::span<const AttributeRoller> rollers, Precision precision);

}  // namespace rpgtool
