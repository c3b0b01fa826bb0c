#include "notation/odds/faces.hpp"

#include "odds/explode.hpp"

namespace rpgtool {

SettledFaces::SettledFaces(const DiceTerm& term, std::int64_t sides)
    : term_(term), sides_(sides), runs_(term.face_runs(sides)) {
    std::erase_if(runs_, [&](Range run) { return any_holds(term.rerolls, run.low); });
    for (const Range run : runs_) {
        lasting_ += run.size();
        if (any_holds(term.rerolls_once, run.low)) once_ += run.size();
    }
}

std::int64_t SettledFaces::weight(std::int64_t face) const {
    if (once_ == 0) return 1;
    return once_ + (any_holds(term_.rerolls_once, face) ? 0 : lasting_);
}

double SettledFaces::total() const {
    return static_cast<double>(once_ == 0 ? lasting_ : lasting_ * lasting_);
}

double SettledFaces::explosion_chance() const {
    std::int64_t exploding = 0;
    for (const Range run : runs_) {
        if (term_.explodes(run.low, sides_)) exploding += run.size() * weight(run.low);
    }
    return exploding == 0 ? 0 : std::min(static_cast<double>(exploding) / total(), 1 - 1e-15);
}

double SettledFaces::depth(double dice, DepthFactor depth_factor) const {
    return explosion_depth(explosion_chance(), dice) * depth_factor;
}

Bounds truth(const Condition& condition, Bounds values) {
    const auto number = static_cast<double>(condition.number);
    const auto holds_at = [&](double value) {
        const int side = (value > number ? 1 : 0) - (value < number ? 1 : 0);
        return Condition{condition.comparison, 0}.holds(side) ? 1.0 : 0.0;
    };
    const auto [low, high] = std::minmax(
        {holds_at(values.low), holds_at(values.high), holds_at(std::clamp(number, values.low, values.high))});
    return {low, high};
}

Bounds clamped(const DiceTerm& term, Bounds values) {
    const double low = term.min ? static_cast<double>(*term.min) : -infinity;
    const double high = term.max ? static_cast<double>(*term.max) : infinity;
    return {std::clamp(values.low, low, high), std::clamp(values.high, low, high)};
}

Bounds scored(const DiceTerm& term, Bounds values) {
    if (!term.success) return values;
    Bounds fails{0, 0};
    for (const Condition& failure : term.failures) {
        const Bounds one = truth(failure, values);
        fails = {std::max(fails.low, one.low), std::max(fails.high, one.high)};
    }
    return truth(*term.success, values) + -fails;
}

}  // namespace rpgtool
