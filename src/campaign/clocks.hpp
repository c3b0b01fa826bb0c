#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace rpgtool {

class History;
struct ClockChanged;

inline constexpr std::size_t max_clocks = 1000;
inline constexpr std::int64_t max_clock_size = 1000;
inline constexpr std::size_t max_clock_name_bytes = 200;

/// A clock or a progress track.
struct Clock {
    std::string name;
    std::int64_t filled = 0;
    std::int64_t size = 0;
    bool is_open = false;  ///< Players may see it.

    /// Whether its name has the words of this key, side by side.
    [[nodiscard]] bool has_the_words(std::string_view key) const;
};

/// As they now stand, in the order made.
std::vector<Clock> clocks_of(const History& history);
void apply(const ClockChanged& change, std::vector<Clock>& clocks);

/// By its whole name, or else by a word of it. Throws InputError unless just one fits.
const Clock& one_clock(std::span<const Clock> clocks, std::string_view typed);

}  // namespace rpgtool
