#pragma once

#include "notation/odds/lists.hpp"
#include "odds/joint.hpp"
#include "odds/keep.hpp"

// The joint chances of the answers to several queries, with a column for each.

namespace rpgtool {

using Queries = std::span<const Query>;

/// Queries on the kept dice of some handfuls. The caller must mark what inexact dice make inexact.
template <class Weight>
Joint<Weight> answers_among(const std::vector<Handful<Weight>>& handfuls, Ranks kept, Queries queries,
                            MemberLists& lists, Budget& budget);

/// Queries on a single member, whose chances are `totals`.
template <class Weight>
Joint<Weight> answers_of_one(const Distribution<Weight>& totals, Queries queries, MemberLists& lists,
                             Budget& budget);

/// For each row, marks as inexact the box that has these bounds where they are given, and the row's own
/// answers elsewhere.
template <class Weight>
void mark_inexact_answers(Joint<Weight>& answers, const std::vector<std::optional<Bounds>>& bounds);

}  // namespace rpgtool
