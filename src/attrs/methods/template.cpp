#include "attrs/method.hpp"

// One die picks a row of a table of characters.

namespace rpgtool {
namespace {

std::optional<Message> template_fault(const AttributeSystem& system) {
    if (system.templates.empty()) {
        return message(
            "the built-in templates are XR-III's; for another system give a template file, "
            "with the attributes' names as its header and a row for each template");
    }
    for (const Scores& row : system.templates) {
        const bool in_bounds =
            std::ranges::all_of(row, [](std::int64_t s) { return s >= -max_score && s <= max_score; });
        if (row.size() != system.names.size() || !in_bounds) {
            return message_with(ErrorCode::over_limit,
                                "the template {} does not fit; give {} numbers within the limit of {}",
                                joined(row), system.names.size(), grouped(max_score));
        }
    }
    return std::nullopt;
}

Scores roll_template(const AttributeSystem& system, Rng& rng) {
    const int row = rng.roll(static_cast<int>(system.templates.size()), phrase("which template"));
    const Scores& scores = system.templates[static_cast<std::size_t>(row - 1)];
    rng.note(say("template {}: {}", row, [&](Language) { return joined(scores); }));
    return scores;
}

template <class Number>
ScoreChances<Number> template_chances(const AttributeSystem& system, Budget& budget) {
    pay_for_characters(system, static_cast<double>(system.templates.size()), short_chance<Number>, budget);
    ScoreChances<Number> weights;
    for (const Scores& row : system.templates) weights[row] += 1;
    return normalized(std::move(weights));
}

}  // namespace

extern const MethodRules template_method{Method::from_template,    "template",
                                         template_fault,           roll_template,
                                         template_chances<double>, template_chances<Fraction>};

}  // namespace rpgtool
