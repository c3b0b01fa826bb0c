#include <algorithm>

#include "attrs/method.hpp"

namespace rpgtool {
namespace {

void check(const AttributeSystem& system) {
    if (system.templates.empty()) {
        fail(
            "the built-in templates are XR-III's; for another system give a template file, with the "
            "attributes' "
            "names as its header and a row for each template");
    }
    for (const Scores& row : system.templates) {
        const bool in_bounds =
            std::ranges::all_of(row, [](std::int64_t s) { return s >= -max_score && s <= max_score; });
        if (row.size() != system.names.size() || !in_bounds) {
            fail("the template {} does not fit; give {} numbers within the limit of {}", joined(row),
                 system.names.size(), grouped(max_score));
        }
    }
}

Scores roll(const AttributeSystem& system, Rng& rng) {
    const int row = rng.roll(static_cast<int>(system.templates.size()), phrase("which template"));
    const Scores& scores = system.templates[static_cast<std::size_t>(row - 1)];
    rng.note(say("template {}: {}", row, [&](Language) { return joined(scores); }));
    return scores;
}

void estimate(const AttributeSystem& system, Cost& cost) {
    estimate_characters(system, static_cast<double>(system.templates.size()), cost);
}

template <class Number>
ScoreChances<Number> chances(const AttributeSystem& system) {
    ScoreChances<Number> weights;
    for (const Scores& row : system.templates) weights[row] += 1;
    return normalized(std::move(weights));
}

}  // namespace

const MethodRules template_rules{check, roll, estimate, chances<double>, chances<Fraction>};

}  // namespace rpgtool
