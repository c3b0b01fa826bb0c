#pragma once

#include <span>

#include "attrs/system.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

void write_attributes(const Page& page, const AttributeRoller& roller, const Scores& scores,
                      const Provenance& provenance);

/// An object with a member for each name.
template <class Values>
void write_named(Json& json, const std::vector<std::string>& names, const Values& values) {
    json.object([&] {
        for (std::size_t i = 0; i < names.size(); ++i) json.named(names[i]).value(values[i]);
    });
}

struct MethodOdds {
    Method method;
    AttributeOdds odds;
};

/// A chart for one method, or several side by side.
void write_attribute_odds(const Page& page, const AttributeSystem& system,
                          std::span<const MethodOdds> methods);

}  // namespace rpgtool
