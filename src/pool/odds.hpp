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
    bool are_exact = true;  ///< False if an explosion that was cut short could have changed them.

    void add(const Verdict& verdict, const Weight& weight) {
        total += weight;
        outcomes[verdict.outcome] += weight;
        if (verdict.detail) details[*verdict.detail] += weight;
    }
};

template <class Weight>
struct PoolWeights {
    Distribution<Weight> totals;
    Verdicts<Weight> verdicts;
};

struct OwnOdds {
    PoolWeights<double> (*floating)(const CheckedPool&, Budget&);
    PoolWeights<BigInt> (*exact)(const CheckedPool&, Budget&);
};

template <class Weight>
PoolWeights<Weight> pool_weights(const CheckedPool& pool, DepthFactor depth_factor, Budget& budget);

/// Summarizes weights that the caller has worked out.
template <class Weight>
PoolOdds odds_of(const Pool& pool, PoolWeights<Weight> weights, Budget& budget);

}  // namespace rpgtool
