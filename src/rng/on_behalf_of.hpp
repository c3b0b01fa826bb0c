#pragma once

#include "rpgtool/rng/rng.hpp"
#include "text/format.hpp"

namespace rpgtool {

/// Has real dice that are asked for say whose they are.
class OnBehalfOf final : public Rng {
public:
    OnBehalfOf(std::string_view name, Rng& source) : name_(name), source_(source) {}

    void note(Words what_followed) override { source_.note(what_followed); }

private:
    int face(int sides, Words purpose) override {
        return source_.roll(
            sides, [&](Language language) { return formatted("{}, {}", name_, purpose.in(language)); });
    }

    std::string_view name_;
    Rng& source_;
};

}  // namespace rpgtool
