#pragma once

#include "notation/odds/answers.hpp"
#include "odds/summary.hpp"

// The odds of one dice term, with its rerolls, explosions, bounds, keeping and counting.

namespace rpgtool {

/// The distribution of the term's total, where `counts` is that of its number of dice.
template <class Weight>
Distribution<Weight> term_distribution(const DiceTerm& term, const Distribution<Weight>& counts,
                                       std::int64_t sides, DepthFactor depth_factor, Budget& budget);

/// The term whose total answers the query, if there is one: highest(4d6, 2) is 4d6kh2.
std::optional<DiceTerm> term_that_answers(const Query& query, DiceTerm term);

/// The joint odds of several queries on the term's kept dice.
template <class Weight>
Joint<Weight> term_answers(const DiceTerm& term, std::int64_t count, std::int64_t sides, Queries queries,
                           DepthFactor depth_factor, MemberLists& lists, Budget& budget);

}  // namespace rpgtool
