#pragma once

#include "notation/odds/answers.hpp"

// The odds of a group, once it is known how many members of each kind it has.

namespace rpgtool {

template <class Weight>
Distribution<Weight> group_distribution(const DiceTerm& term, const std::vector<Handful<Weight>>& members,
                                        MemberLists& lists, Budget& budget);

/// The joint odds of several queries on the group's kept members.
template <class Weight>
Joint<Weight> group_answers(const DiceTerm& term, const std::vector<Handful<Weight>>& members,
                            Queries queries, MemberLists& lists, Budget& budget);

}  // namespace rpgtool
