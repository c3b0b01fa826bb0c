#include "messages/error.hpp"
#include "pool/edition.hpp"

// Exalted: 7 or more succeeds, and tens count twice.

namespace rpgtool {
namespace {

Reading read(const Pool& pool) {
    Reading reading = reading_for_successes(pool, 7);
    reading.doubles = pool.doubles.value_or(10);
    if (reading.doubles < 7 || reading.doubles > Pool::none) {
        fail("there are no double {}s; choose 7, 8, 9, 10 or none", reading.doubles);
    }
    return reading;
}

Verdict judge(const CheckedPool& pool, const Tally& tally) {
    if (tally.net >= pool.reading.difficulty) return {tally.net, PoolOutcome::success};
    if (tally.only_ones) return {0, PoolOutcome::critical_failure, PoolDetail::botch};
    return {tally.net, PoolOutcome::failure};
}

constexpr std::array options{PoolOption::difficulty, PoolOption::doubles};
constexpr std::array details{PoolDetail::botch};

}  // namespace

extern const Edition exalted_edition{RuleSet::exalted, "exalted", options, details, read, BySum{judge}};

}  // namespace rpgtool
