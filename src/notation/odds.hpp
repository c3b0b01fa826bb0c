#pragma once

#include "notation/program.hpp"
#include "odds/summary.hpp"

namespace rpgtool {

/// How the faces of one die settle once the rerolls are over.
class SettledFaces {
public:
    SettledFaces(const DiceTerm& term, std::int64_t sides);

    [[nodiscard]] const Ranges& runs() const { return runs_; }
    [[nodiscard]] std::int64_t weight(std::int64_t face) const;
    [[nodiscard]] double total() const;
    [[nodiscard]] double explosion_chance() const;
    /// How many explosions to follow among `dice` of these.
    [[nodiscard]] double depth(double dice, Thoroughness thoroughness) const;

private:
    const DiceTerm& term_;
    std::int64_t sides_;
    Ranges runs_;
    std::int64_t lasting_ = 0;  ///< Faces that are not rerolled every time.
    std::int64_t once_ = 0;     ///< Those of them that are rerolled once.
};

/// Whether a condition holds over some values, as bounds on 1 or 0.
Span truth(const Condition& condition, Span values);
Span clamped(const DiceTerm& term, Span values);
Span scored(const DiceTerm& term, Span values);

/// Of one term, whose count may be rolled.
template <class Weight>
Distribution<Weight> term_distribution(const DiceTerm& term, const Distribution<Weight>& counts,
                                       std::int64_t sides, Thoroughness thoroughness, Budget& budget);

template <class Weight>
Distribution<Weight> distribution_of(const Program& program, Thoroughness thoroughness, Budget& budget);

Odds notation_odds(const Program& program, Precision precision, Budget& budget);

}  // namespace rpgtool
