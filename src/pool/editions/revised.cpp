#include "pool/editions/revised.hpp"

// Revised: ones of the first wave cancel, a botch needs no success at all, and with a specialty tens explode.

namespace rpgtool {
namespace {

Reading read(const Pool& pool) {
    Reading reading = read_without_specialty(pool);
    if (pool.specialty) reading.again = 10;
    return reading;
}

}  // namespace

Reading read_without_specialty(const Pool& pool) {
    Reading reading = reading_to_target(pool);
    reading.cancelling = pool.no_cancel ? Cancelling::never : Cancelling::first_wave;
    return reading;
}

Verdict judge_revised(const CheckedPool& pool, const Tally& tally) {
    const std::int64_t total = std::max<std::int64_t>(tally.net, 0) + (pool.willpower ? 1 : 0);
    if (total > 0) return {total, PoolOutcome::success};
    if (tally.only_ones && !pool.no_cancel) return {0, PoolOutcome::critical_failure, PoolDetail::botch};
    return {0, PoolOutcome::failure};
}

extern const Edition revised_edition{RuleSet::revised, "revised", revised_options,
                                     revised_details,  read,      BySum{judge_revised}};

}  // namespace rpgtool
