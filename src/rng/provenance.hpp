#pragma once

#include <optional>
#include <string_view>

#include "rpgtool/rng/recorder.hpp"

namespace rpgtool {

/// Where a record came from.
struct Provenance {
    std::optional<std::string_view> seed;
    std::uint64_t index = 0;
    const Recorder* recorder = nullptr;  ///< Null unless explaining.
    bool first = true;                   ///< Whether it is the first record of this run.
};

}  // namespace rpgtool
