#pragma once

#include <span>

#include "attrs/system.hpp"
#include "render/provenance.hpp"

namespace rpgtool {

class AttributeWriter {
public:
    explicit AttributeWriter(const AttributeRoller& roller)
        : roller_(roller),
          method_(name_of(roller.method())),
          keys_(roller.system().names.begin(), roller.system().names.end()) {}

    void write(const Page& page, const Scores& scores, const Provenance& provenance) const;

private:
    void write_record(Json& json, const Scores& scores, const Provenance& provenance) const;

    const AttributeRoller& roller_;
    std::string_view method_;
    std::vector<JsonKey> keys_;
};

struct MethodOdds {
    Method method;
    AttributeOdds odds;
};

/// A chart for one method, or several side by side.
void write_attribute_odds(const Page& page, const AttributeSystem& system,
                          std::span<const MethodOdds> methods);

}  // namespace rpgtool
