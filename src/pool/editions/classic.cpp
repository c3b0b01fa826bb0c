#include "pool/edition.hpp"

// The first edition: every 1 cancels a success, and a total under 0 is a critical failure.

namespace rpgtool {
namespace {

PoolSetup set_up_classic(const Pool& pool) {
    PoolSetup setup = setup_with_target(pool);
    setup.cancelling = Cancelling::always;
    if (pool.explode) setup.again = 10;
    return setup;
}

Verdict judge_classic(const CheckedPool& /*pool*/, const Tally& tally) {
    if (tally.net > 0) return {tally.net, PoolOutcome::success};
    return {tally.net, tally.net == 0 ? PoolOutcome::failure : PoolOutcome::critical_failure};
}

constexpr std::array classic_options{PoolOption::difficulty, PoolOption::explode};

}  // namespace

extern const Edition classic_edition{RuleSet::classic, "classic",           classic_options, {},
                                     set_up_classic,   BySum{judge_classic}};

}  // namespace rpgtool
