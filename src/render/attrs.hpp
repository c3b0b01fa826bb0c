#pragma once

#include <span>

#include "attrs/system.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

void write_attributes(const Page& page, const AttributeRoller& roller, const Scores& scores,
                      const Provenance& provenance);

struct MethodOdds {
    Method method;
    AttributeOdds odds;
};

/// A chart for one method, or several side by side.
void write_attribute_odds(const Page& page, const AttributeSystem& system,
                          std::span<const MethodOdds> methods);

}  // namespace rpgtool
