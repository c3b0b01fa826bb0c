#include "pool/edition.hpp"

// The first edition: every 1 cancels a success, and a total under 0 is a critical failure.

namespace rpgtool {
namespace {

PoolSetup set_up(const Pool& pool) {
    PoolSetup setup = setup_with_target(pool);
    setup.cancelling = Cancelling::always;
    if (pool.explode) setup.again = 10;
    return setup;
}

Verdict judge(const CheckedPool& /*pool*/, const Tally& tally) {
    if (tally.net > 0) return {tally.net, PoolOutcome::success};
    return {tally.net, tally.net == 0 ? PoolOutcome::failure : PoolOutcome::critical_failure};
}

constexpr std::array options{PoolOption::difficulty, PoolOption::explode};

}  // namespace

extern const Edition classic_edition{RuleSet::classic, "classic", options, {}, set_up, BySum{judge}};

}  // namespace rpgtool
