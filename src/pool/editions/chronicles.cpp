#include "pool/edition.hpp"

// Chronicles of Darkness: 8 or more succeeds, tens earn a die, and an empty pool rolls a chance die.

namespace rpgtool {
namespace {

PoolSetup set_up_chronicles(const Pool& pool) {
    const int again = pool.again.value_or(10);
    if (again < 8 || again > Pool::none) fail("there is no {}-again; choose 10, 9, 8 or none", again);
    const std::int64_t dice = pool.dice + (pool.willpower ? 3 : 0);
    if (dice <= 0) {
        return {.dice = 1, .target = 10, .rote_from = pool.rote ? 2 : Pool::none, .chance_die = true};
    }
    return {.dice = dice, .target = 8, .again = again, .rote_from = pool.rote ? 1 : Pool::none};
}

Verdict judge_chronicles(const CheckedPool& pool, const Tally& tally) {
    if (tally.net >= 5) return {tally.net, PoolOutcome::success, PoolDetail::exceptional};
    if (tally.net > 0) return {tally.net, PoolOutcome::success};
    if (pool.setup.chance_die && tally.only_ones) {
        return {0, PoolOutcome::critical_failure, PoolDetail::dramatic_failure};
    }
    return {0, PoolOutcome::failure};
}

constexpr std::array chronicles_options{PoolOption::again, PoolOption::rote, PoolOption::willpower};
constexpr std::array chronicles_details{PoolDetail::exceptional, PoolDetail::dramatic_failure};

}  // namespace

extern const Edition chronicles_edition{RuleSet::chronicles, "chronicles",      chronicles_options,
                                        chronicles_details,  set_up_chronicles, BySum{judge_chronicles}};

}  // namespace rpgtool
