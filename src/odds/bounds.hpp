#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>

namespace rpgtool {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Bounds on a value; either may be infinite.
struct Bounds {
    double low = -infinity;
    double high = infinity;

    [[nodiscard]] bool holds(double value) const { return value >= low && value <= high; }
    [[nodiscard]] double width() const { return high - low; }
    auto operator<=>(const Bounds&) const = default;
};

inline Bounds exactly(std::int64_t value) {
    return {static_cast<double>(value), static_cast<double>(value)};
}
inline Bounds hull(Bounds a, Bounds b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}
inline Bounds at_least(Bounds a, double floor) {
    return {std::max(a.low, floor), std::max(a.high, floor)};
}
inline Bounds operator+(Bounds a, Bounds b) {
    return {a.low + b.low, a.high + b.high};
}
inline Bounds operator-(Bounds a) {
    return {-a.high, -a.low};
}

inline Bounds operator*(Bounds a, Bounds b) {
    const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
    const auto [low, high] =
        std::minmax({times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return {low, high};
}

/// Division of whole numbers, rounded down, by a divisor that is not zero.
inline Bounds operator/(Bounds a, Bounds b) {
    const double reach = std::max(std::abs(a.low), std::abs(a.high));
    if (b.holds(0) || std::isinf(b.width())) return {a.low >= 0 && b.low >= 0 ? 0 : -reach, reach};
    const auto [low, high] = std::minmax({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
    return {std::floor(low), std::floor(high)};
}

}  // namespace rpgtool
