#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "odds/bounds.hpp"
#include "odds/cost.hpp"

namespace rpgtool {

/// The chances of a whole number: each value's weight, out of a total.
///
/// Explosions are followed only so far, and the rare longer run counts as if it had stopped there. `inexact`
/// bounds the values whose weight that may have touched; all others are exact.
template <class Weight>
struct Distribution {
    struct Entry {
        std::int64_t value;
        Weight weight;
    };

    std::vector<Entry> entries;  ///< Ascending, with no weight of zero.
    Weight total{};
    std::optional<Bounds> inexact;

    static Distribution constant(std::int64_t value);
    /// From entries in any order, with repeats.
    static Distribution tally(std::vector<Entry> entries);

    [[nodiscard]] double count() const { return static_cast<double>(entries.size()); }
    /// That of the total, and so of the longest weight.
    [[nodiscard]] Length length() const { return length_of(total); }
    [[nodiscard]] ListSize size() const { return {count(), length()}; }
    [[nodiscard]] Bytes bytes() const { return size().bytes(); }

    /// The value, if there can be no other.
    [[nodiscard]] std::optional<std::int64_t> certain() const {
        return entries.size() == 1 && !inexact ? std::optional(entries.front().value) : std::nullopt;
    }
    /// All that the value can be, long explosions included.
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] bool is_exact_at(std::int64_t value) const {
        return !inexact || !inexact->holds(static_cast<double>(value));
    }
    /// Adds to `inexact`. Doubt about a single value is none, as its weight has nowhere else to go.
    void mark_inexact(Bounds values);

    /// Of `change(value)`; `bound` does the same to a span of values.
    [[nodiscard]] Distribution map(const std::function<std::int64_t(std::int64_t)>& change,
                                   const std::function<Bounds(Bounds)>& bound, Budget& budget) const;
    /// Of `change(a, b)` for independent a and b, pair by pair.
    [[nodiscard]] Distribution combine(const Distribution& other,
                                       const std::function<std::int64_t(std::int64_t, std::int64_t)>& change,
                                       const std::function<Bounds(Bounds, Bounds)>& bound,
                                       Budget& budget) const;
    /// Of rolling this, and then whatever `next` gives for the value, which it is asked for in ascending
    /// order, and should take no less work for a later one. The caller answers for what this distribution's
    /// own doubt leads to.
    [[nodiscard]] Distribution then(const std::function<Distribution(std::int64_t)>& next,
                                    Budget& budget) const;

    /// Of the larger of this and an independent value.
    [[nodiscard]] Distribution larger(const Distribution& other, Budget& budget) const;
    /// Of the sum with an independent value.
    [[nodiscard]] Distribution plus(const Distribution& other, Budget& budget) const;
    /// Of the sum of `dice` independent values.
    [[nodiscard]] Distribution times(std::int64_t dice, Budget& budget) const;
};

/// With small weights, and without chances that are too small to carry.
template <class Weight>
Distribution<Weight> simplified(Distribution<Weight> odds, Budget& budget);

/// These throw Error if the result does not fit.
std::int64_t checked_sum(std::int64_t a, std::int64_t b);
std::int64_t checked_product(std::int64_t a, std::int64_t b);

extern template struct Distribution<double>;
extern template struct Distribution<BigInt>;

}  // namespace rpgtool
