#pragma once

#include "notation/term.hpp"
#include "odds/distribution.hpp"

// What a term does to one die: the weights of its faces after rerolls, and bounds on what they are worth.

namespace rpgtool {

/// The weights of one die's faces once all rerolls are over.
class SettledFaces {
public:
    SettledFaces(const DiceTerm& term, std::int64_t sides)
        : term_(term), sides_(sides), runs_(term.face_runs(sides)) {
        std::erase_if(runs_, [&](Range run) { return any_holds(term.rerolls, run.low); });
        for (const Range run : runs_) {
            lasting_ += run.size();
            if (any_holds(term.rerolls_once, run.low)) once_ += run.size();
        }
    }

    [[nodiscard]] const Ranges& runs() const { return runs_; }
    /// From the lowest face to the highest.
    [[nodiscard]] Bounds bounds() const { return hull(exactly(term_.lowest_face()), exactly(sides_)); }
    [[nodiscard]] double count() const { return static_cast<double>(lasting_); }

    [[nodiscard]] std::int64_t weight(std::int64_t face) const {
        if (once_ == 0) return 1;
        return once_ + (any_holds(term_.rerolls_once, face) ? 0 : lasting_);
    }

    [[nodiscard]] double explosion_chance() const {
        std::int64_t exploding = 0;
        for (const Range run : runs_) {
            if (term_.explodes(run.low, sides_)) exploding += run.size() * weight(run.low);
        }
        const auto total = static_cast<double>(once_ == 0 ? lasting_ : lasting_ * lasting_);
        return exploding == 0 ? 0 : std::min(static_cast<double>(exploding) / total, 1 - 1e-15);
    }

private:
    const DiceTerm& term_;
    std::int64_t sides_;
    Ranges runs_;
    std::int64_t lasting_ = 0;  ///< Faces that are not rerolled every time.
    std::int64_t once_ = 0;     ///< Those of them that are rerolled once.
};

/// Bounds on the truth of a condition, as 1 or 0, for a value within `values`.
inline Bounds truth(const Condition& condition, Bounds values) {
    const auto number = static_cast<double>(condition.number);
    const auto holds_at = [&](double value) {
        const int side = (value > number ? 1 : 0) - (value < number ? 1 : 0);
        return Condition{condition.comparison, 0}.holds(side) ? 1.0 : 0.0;
    };
    const auto [low, high] = std::minmax(
        {holds_at(values.low), holds_at(values.high), holds_at(std::clamp(number, values.low, values.high))});
    return {low, high};
}

inline Bounds clamped(const DiceTerm& term, Bounds values) {
    const double low = term.min ? static_cast<double>(*term.min) : -infinity;
    const double high = term.max ? static_cast<double>(*term.max) : infinity;
    return {std::clamp(values.low, low, high), std::clamp(values.high, low, high)};
}

inline Bounds scored(const DiceTerm& term, Bounds values) {
    if (!term.success) return values;
    Bounds fails{0, 0};
    for (const Condition& failure : term.failures) {
        const Bounds one = truth(failure, values);
        fails = {std::max(fails.low, one.low), std::max(fails.high, one.high)};
    }
    return truth(*term.success, values) + -fails;
}

}  // namespace rpgtool
