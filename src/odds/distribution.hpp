#pragma once

#include <compare>
#include <limits>

#include "odds/cost.hpp"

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

/// The chances of a whole number: each value's weight, out of a total.
///
/// Explosions are followed only so far, and the rare longer run counts as if it had stopped there. `inexact`
/// bounds the values whose weights this may have changed; all others are exact.
template <class Weight>
struct Distribution {
    struct Entry {
        std::int64_t value;
        Weight weight;
    };

    std::vector<Entry> entries;  ///< Ascending, with no weight of zero.
    Weight total{};
    std::optional<Bounds> inexact;

    static Distribution constant(std::int64_t value) { return {{{value, 1}}, 1, std::nullopt}; }
    /// Gathers entries that are in any order, and may repeat a value.
    static Distribution tally(std::vector<Entry> entries);

    [[nodiscard]] double count() const { return static_cast<double>(entries.size()); }
    /// The length of the total, which no weight exceeds.
    [[nodiscard]] Length length() const { return length_of(total); }
    [[nodiscard]] ListSize size() const { return {count(), length()}; }
    [[nodiscard]] Bytes bytes() const { return size().bytes(); }

    /// The value, if there can be no other.
    [[nodiscard]] std::optional<std::int64_t> certain() const {
        return entries.size() == 1 && !inexact ? std::optional(entries.front().value) : std::nullopt;
    }
    /// Bounds on the value, with explosions of any length.
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] bool is_exact_at(std::int64_t value) const {
        return !inexact || !inexact->holds(static_cast<double>(value));
    }
    /// Widens `inexact`. A single value is ignored, as weight cannot have moved within it.
    void mark_inexact(Bounds values) {
        if (values.low != values.high) inexact = hull(values, inexact.value_or(values));
    }

    /// The distribution of `change(value)`. `bound` is the same function on bounds.
    [[nodiscard]] Distribution map(const std::function<std::int64_t(std::int64_t)>& change,
                                   const std::function<Bounds(Bounds)>& bound, Budget& budget) const;
    /// The distribution of `change(a, b)` for independent a and b, worked out pair by pair.
    [[nodiscard]] Distribution combine(const Distribution& other,
                                       const std::function<std::int64_t(std::int64_t, std::int64_t)>& change,
                                       const std::function<Bounds(Bounds, Bounds)>& bound,
                                       Budget& budget) const;
    /// The distribution of rolling this, and then rolling `next(value)`. `next` is called in ascending order,
    /// and should get no cheaper. The caller must mark what this distribution's inexact values lead to.
    [[nodiscard]] Distribution then(const std::function<Distribution(std::int64_t)>& next,
                                    Budget& budget) const;

    /// The distribution of the larger of this and an independent value.
    [[nodiscard]] Distribution larger(const Distribution& other, Budget& budget) const;
    /// The distribution of the sum with an independent value.
    [[nodiscard]] Distribution plus(const Distribution& other, Budget& budget) const;
    /// The distribution of the sum of `dice` independent copies.
    [[nodiscard]] Distribution times(std::int64_t dice, Budget& budget) const;
};

/// Makes the weights small, and drops chances that are too small to matter.
template <class Weight>
Distribution<Weight> simplified(Distribution<Weight> odds, Budget& budget);

/// These throw Error if the result does not fit.
std::int64_t checked_sum(std::int64_t a, std::int64_t b);
std::int64_t checked_product(std::int64_t a, std::int64_t b);

extern template struct Distribution<double>;
extern template struct Distribution<BigInt>;

/// The weights of a sum, from those of its two parts: {1, 1} and {1, 1} give {1, 2, 1}. None may be negative.
std::vector<double> convolve(const std::vector<double>& a, const std::vector<double>& b, Budget& budget);
std::vector<BigInt> convolve(const std::vector<BigInt>& a, const std::vector<BigInt>& b, Budget& budget);

}  // namespace rpgtool
