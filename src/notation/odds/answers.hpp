#pragma once

#include "notation/odds/lists.hpp"
#include "odds/joint.hpp"
#include "odds/keep.hpp"

// The joint chances of the answers to several queries, with a column for each.

namespace rpgtool {

using Queries = std::span<const Query>;

/// Of the kept dice among some handfuls. Doubt in the dice is the caller's to follow.
template <class Weight>
Joint<Weight> answers_among(const std::vector<Handful<Weight>>& handfuls, Ranks kept, Queries queries,
                            MemberLists& lists, Budget& budget);

/// Of something whose one member is its total.
template <class Weight>
Joint<Weight> answers_of_one(const Distribution<Weight>& totals, Queries queries, MemberLists& lists,
                             Budget& budget);

/// Puts in doubt each answer that has bounds here, beside whatever the others are.
template <class Weight>
void mark_inexact_answers(Joint<Weight>& answers, const std::vector<std::optional<Bounds>>& bounds);

}  // namespace rpgtool
