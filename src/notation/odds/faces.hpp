#pragma once

#include "notation/term.hpp"
#include "odds/summary.hpp"

// What a term does to one die: how its faces settle, and bounds on what they come to.

namespace rpgtool {

/// How the faces of one die settle once the rerolls are over.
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

/// Whether a condition holds over some values, as bounds on 1 or 0.
Bounds truth(const Condition& condition, Bounds values);
Bounds clamped(const DiceTerm& term, Bounds values);
Bounds scored(const DiceTerm& term, Bounds values);

}  // namespace rpgtool
