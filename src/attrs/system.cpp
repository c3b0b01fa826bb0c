#include "attrs/system.hpp"

#include <algorithm>
#include <set>

#include "text/unicode.hpp"

namespace rpgtool {

bool AttributeSystem::is_valid(const Scores& scores) const {
    return scores.size() == names.size() && sum_of(scores) == total &&
           std::ranges::all_of(scores, [&](std::int64_t score) { return score >= min && score <= max; });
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

}  // namespace rpgtool
