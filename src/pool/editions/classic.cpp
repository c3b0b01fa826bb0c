#include "pool/edition.hpp"

// The first edition: every 1 cancels a success, and a total under 0 is a critical failure.

namespace rpgtool {
namespace {

Reading read(const Pool& pool) {
    Reading reading = reading_to_target(pool);
    reading.cancelling = Cancelling::always;
    if (pool.explode) reading.again = 10;
    return reading;
}

Verdict judge(const CheckedPool& /*pool*/, const Tally& tally) {
    if (tally.net > 0) return {tally.net, PoolOutcome::success};
    return {tally.net, tally.net == 0 ? PoolOutcome::failure : PoolOutcome::critical_failure};
}

constexpr std::array options{PoolOption::difficulty, PoolOption::explode};

}  // namespace

extern const Edition classic_edition{RuleSet::classic, "classic", options, {}, read, BySum{judge}};

}  // namespace rpgtool
