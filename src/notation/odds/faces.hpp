#pragma once

#include "notation/term.hpp"
#include "odds/summary.hpp"

// What a term does to one die: the weights of its faces after rerolls, and bounds on what they are worth.

namespace rpgtool {

/// The weights of one die's faces once all rerolls are over.
class SettledFaces {
public:
    SettledFaces(const DiceTerm& term, std::int64_t sides);

    [[nodiscard]] const Ranges& runs() const { return runs_; }
    /// From the lowest face to the highest.
    [[nodiscard]] Bounds bounds() const { return hull(exactly(term_.lowest_face()), exactly(sides_)); }
    [[nodiscard]] double count() const { return static_cast<double>(lasting_); }
    [[nodiscard]] std::int64_t weight(std::int64_t face) const;
    [[nodiscard]] double total() const;
    [[nodiscard]] double explosion_chance() const;
    /// How many explosions to follow among `dice` of these.
    [[nodiscard]] double depth(double dice, DepthFactor depth_factor) const;

private:
    const DiceTerm& term_;
    std::int64_t sides_;
    Ranges runs_;
    std::int64_t lasting_ = 0;  ///< Faces that are not rerolled every time.
    std::int64_t once_ = 0;     ///< Those of them that are rerolled once.
};

/// Bounds on the truth of a condition, as 1 or 0, for a value within `values`.
Bounds truth(const Condition& condition, Bounds values);
Bounds clamped(const DiceTerm& term, Bounds values);
Bounds scored(const DiceTerm& term, Bounds values);

}  // namespace rpgtool
