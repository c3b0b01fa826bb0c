#include "pool/edition.hpp"

// Exalted: 7 or more succeeds, and tens count twice.

namespace rpgtool {
namespace {

PoolSetup set_up_exalted(const Pool& pool) {
    PoolSetup setup = setup_with_successes(pool, 7);
    setup.doubles = pool.doubles.value_or(10);
    if (setup.doubles < 7 || setup.doubles > Pool::none) {
        fail("there are no double {}s; choose 7, 8, 9, 10 or none", setup.doubles);
    }
    return setup;
}

Verdict judge_exalted(const CheckedPool& pool, const Tally& tally) {
    if (tally.net >= pool.setup.difficulty) return {tally.net, PoolOutcome::success};
    if (tally.only_ones) return {0, PoolOutcome::critical_failure, PoolDetail::botch};
    return {tally.net, PoolOutcome::failure};
}

constexpr std::array exalted_options{PoolOption::difficulty, PoolOption::doubles};
constexpr std::array exalted_details{PoolDetail::botch};

}  // namespace

extern const Edition exalted_edition{RuleSet::exalted, "exalted",      exalted_options,
                                     exalted_details,  set_up_exalted, BySum{judge_exalted}};

}  // namespace rpgtool
