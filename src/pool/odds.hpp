#pragma once

#include <map>

#include "odds/summary.hpp"
#include "pool/edition.hpp"

namespace rpgtool {

PoolOdds pool_odds(const CheckedPool& pool, Precision precision, Budget& budget);

/// Chances by verdict, gathered from weights out of `total`.
template <class Weight>
struct Verdicts {
    Weight total{};
    std::map<PoolOutcome, Weight> outcomes;
    std::map<PoolDetail, Weight> details;
    bool sure = true;  ///< No explosion that was not followed could have changed them.

    void add(const Verdict& verdict, const Weight& weight) {
        total += weight;
        outcomes[verdict.outcome] += weight;
        if (verdict.detail) details[*verdict.detail] += weight;
    }

    PoolOdds odds(const Pool& pool, const Distribution<Weight>& totals, Budget& budget) {
        const auto chance = [&](const Weight& weight) {
            return sure ? chance_of(ratio(weight, total)) : chance_of(approximate(weight, total));
        };
        PoolOdds all{summarize(totals, budget), {}, {}};
        for (const PoolOutcome outcome : all_values<PoolOutcome>())
            all.outcomes[outcome] = chance(outcomes[outcome]);
        for (const PoolDetail detail : row_of(pool.rules).details)
            all.details[detail] = chance(details[detail]);
        return all;
    }
};

}  // namespace rpgtool
