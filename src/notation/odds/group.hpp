#pragma once

#include "notation/odds/term.hpp"

// The odds of a group, once it is known how many members of each kind it has.

namespace rpgtool {

template <class Weight>
struct MemberSummary {
    explicit MemberSummary(const std::vector<Handful<Weight>>& members) {
        for (const auto& [copies, member] : members) {
            if (copies == 0) continue;
            any = count == 0 ? member->bounds() : hull(any, member->bounds());
            if (member->inexact) inexact = hull(*member->inexact, inexact.value_or(*member->inexact));
            count += copies;
            values += member->count();
        }
    }

    /// A total is inexact only if a kept member's score is.
    [[nodiscard]] std::optional<Bounds> inexact_totals(const DiceTerm& term) const {
        const std::int64_t kept = term.kept(count).size();
        if (!inexact || kept == 0 || scored(term, *inexact).width() == 0) return std::nullopt;
        return scored(term, *inexact) + exactly(kept - 1) * scored(term, any);
    }

    std::int64_t count = 0;
    double values = 0;
    Bounds any;
    std::optional<Bounds> inexact;
};

/// Whether the members lie so far apart, as in {d6*1000, d8*1000}, that most totals between them are
/// impossible.
template <class Weight>
bool are_sparse(const std::vector<Handful<Weight>>& members, double values) {
    constexpr double widest_gaps = 32;
    std::optional<Bounds> listed;
    for (const Handful<Weight>& kind : members) {
        const Bounds own =
            hull(exactly(kind.die->entries.front().value), exactly(kind.die->entries.back().value));
        listed = hull(own, listed.value_or(own));
    }
    return listed && listed->width() > widest_gaps * values;
}

template <class Weight>
Distribution<Weight> group_distribution(const DiceTerm& term, const std::vector<Handful<Weight>>& members,
                                        MemberLists& lists, Budget& budget) {
    const auto score = [&](std::int64_t value) { return term.score(value); };
    const MemberSummary<Weight> all(members);
    const Ranks kept = term.kept(all.count);
    Distribution<Weight> totals = Distribution<Weight>::constant(0);
    if (kept.size() == all.count) {
        for (const auto& [copies, member] : members) {
            const Distribution<Weight> scores = member->map(
                score, [&](Bounds values) { return scored(term, values); }, budget);
            totals = totals.plus(scores.times(copies, budget), budget);
        }
        return totals;
    }
    if (!term.success && are_sparse(members, all.values)) {
        totals = only_column(answers_among(members, kept, std::array{Query{}}, lists, budget), budget);
    } else {
        totals = kept_sum<Weight>(members, kept, score, budget);
    }
    if (const std::optional<Bounds> inexact = all.inexact_totals(term)) totals.mark_inexact(*inexact);
    return totals;
}

/// The joint odds of several queries on the group's kept members.
template <class Weight>
Joint<Weight> group_answers(const DiceTerm& term, const std::vector<Handful<Weight>>& members,
                            Queries queries, MemberLists& lists, Budget& budget) {
    const MemberSummary<Weight> all(members);
    Joint<Weight> answers = answers_among(members, term.kept(all.count), queries, lists, budget);
    if (!all.inexact) return answers;
    std::vector<std::optional<Bounds>> bounds;
    for (const Query& query : queries) {
        const std::optional<DiceTerm> alone = term_that_answers(query, term);
        bounds.push_back(alone ? all.inexact_totals(*alone) : Bounds{0, infinity});
    }
    mark_inexact_answers(answers, bounds);
    return answers;
}

}  // namespace rpgtool
