#include "pool/editions/revised.hpp"

// Revised: ones of the first wave cancel, a botch needs no success at all, and with a specialty tens explode.

namespace rpgtool {
namespace {

PoolSetup set_up_revised(const Pool& pool) {
    PoolSetup setup = setup_without_specialty(pool);
    if (pool.specialty) setup.again = 10;
    return setup;
}

}  // namespace

PoolSetup setup_without_specialty(const Pool& pool) {
    PoolSetup setup = setup_with_target(pool);
    setup.cancelling = pool.no_cancel ? Cancelling::never : Cancelling::first_wave;
    return setup;
}

Verdict judge_revised(const CheckedPool& pool, const Tally& tally) {
    const std::int64_t total = std::max<std::int64_t>(tally.net, 0) + (pool.willpower ? 1 : 0);
    if (total > 0) return {total, PoolOutcome::success};
    if (tally.only_ones && !pool.no_cancel) return {0, PoolOutcome::critical_failure, PoolDetail::botch};
    return {0, PoolOutcome::failure};
}

extern const Edition revised_edition{RuleSet::revised, "revised",      revised_options,
                                     revised_details,  set_up_revised, BySum{judge_revised}};

}  // namespace rpgtool
