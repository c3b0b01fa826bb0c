#pragma once

#include <span>

#include "attrs/system.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

/// Writes what one roller gives, in any format.
class AttributeWriter {
public:
    explicit AttributeWriter(const AttributeRoller& roller)
        : roller_(roller), keys_(roller.system().names.begin(), roller.system().names.end()) {}

    void write(const Page& page, const Scores& scores, const Provenance& provenance) const;

private:
    void write_json(Json& json, const Scores& scores, const Provenance& provenance) const;
    void write_csv(const Page& page, const Scores& scores, const Provenance& provenance) const;

    const AttributeRoller& roller_;
    std::vector<JsonKey> keys_;
};

/// An object with a member for each name.
template <class Name, class Values>
void write_named(Json& json, const std::vector<Name>& names, const Values& values) {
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
