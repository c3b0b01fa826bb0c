#pragma once

#include "notation/program.hpp"
#include "odds/distribution.hpp"

// The odds of arithmetic and comparison on independent values. `position` is where errors point.

namespace rpgtool {

template <class Weight>
struct Operands {
    const Program& program;
    std::size_t position;
    Distribution<Weight> left;
    Distribution<Weight> right;
    Budget& budget;

    [[nodiscard]] Distribution<Weight> calculated(syntax::Operator sign) const;
    /// 1 where it holds, and 0 where it does not.
    [[nodiscard]] Distribution<Weight> compared(Comparison comparison) const;
    [[nodiscard]] Distribution<Weight> joined(StringTable& words, Budget::Hold& for_words) const;

private:
    [[nodiscard]] Distribution<Weight> negated(const Distribution<Weight>& values) const;
};

/// 1 where the value meets the condition, and 0 where it does not.
template <class Weight>
Distribution<Weight> where(const Condition& condition, const Distribution<Weight>& values, Budget& budget);

}  // namespace rpgtool
