#pragma once

#include <cstdint>
#include <vector>

namespace rpgtool {

/// The whole numbers from `low` to `high`: a die's faces, an attribute's scores or a table's row.
struct Range {
    /// The far end of "19+" or "2 or less".
    static constexpr std::int64_t open = std::int64_t{1} << 60;

    std::int64_t low = 0;
    std::int64_t high = 0;

    [[nodiscard]] std::int64_t size() const { return high - low + 1; }
    [[nodiscard]] bool holds(std::int64_t number) const { return number >= low && number <= high; }
    bool operator==(const Range&) const = default;
};

using Ranges = std::vector<Range>;

/// The dice that are kept, by rank from the highest: `first` up to but not including `last`.
struct Ranks {
    std::int64_t first = 0;
    std::int64_t last = 0;

    [[nodiscard]] std::int64_t size() const { return last - first; }
};

}  // namespace rpgtool
