#include "notation/odds/group.hpp"

#include "notation/odds/faces.hpp"
#include "notation/odds/term.hpp"

namespace rpgtool {
namespace {

template <class Weight>
struct Gathered {
    explicit Gathered(const std::vector<Handful<Weight>>& members) {
        for (const auto& [copies, member] : members) {
            if (copies == 0) continue;
            any = count == 0 ? member->span() : hull(any, member->span());
            if (member->unsure) unsure = hull(*member->unsure, unsure.value_or(*member->unsure));
            count += copies;
            values += member->count();
        }
    }

    /// A total is in doubt only if a kept member is, and its score is too.
    [[nodiscard]] std::optional<Span> doubt_in(const DiceTerm& term) const {
        const std::int64_t kept = term.kept(count).size();
        if (!unsure || kept == 0 || scored(term, *unsure).width() == 0) return std::nullopt;
        return scored(term, *unsure) + exactly(kept - 1) * scored(term, any);
    }

    std::int64_t count = 0;
    double values = 0;
    Span any;
    std::optional<Span> unsure;
};

/// Whether the members lie so far apart, as in {d6*1000, d8*1000}, that most totals between cannot be.
template <class Weight>
bool are_sparse(const std::vector<Handful<Weight>>& members, double values) {
    constexpr double widest_gaps = 32;
    std::optional<Span> listed;
    for (const Handful<Weight>& kind : members) {
        const Span own =
            hull(exactly(kind.die->entries.front().value), exactly(kind.die->entries.back().value));
        listed = hull(own, listed.value_or(own));
    }
    return listed && listed->width() > widest_gaps * values;
}

}  // namespace

template <class Weight>
Distribution<Weight> group_distribution(const DiceTerm& term, const std::vector<Handful<Weight>>& members,
                                        MemberLists& lists, Budget& budget) {
    const auto score = [&](std::int64_t value) { return term.score(value); };
    const Gathered<Weight> all(members);
    const Ranks kept = term.kept(all.count);
    Distribution<Weight> totals = Distribution<Weight>::constant(0);
    if (kept.size() == all.count) {
        for (const auto& [copies, member] : members) {
            const Distribution<Weight> scores = member->map(
                score, [&](Span values) { return scored(term, values); }, budget);
            totals = totals.plus(scores.times(copies, budget), budget);
        }
        return totals;
    }
    if (!term.success && are_sparse(members, all.values)) {
        totals = only_column(answers_among(members, kept, std::array{Ask{}}, lists, budget), budget);
    } else {
        totals = kept_sum<Weight>(members, kept, score, budget);
    }
    if (const std::optional<Span> doubt = all.doubt_in(term)) totals.doubt(*doubt);
    return totals;
}

template <class Weight>
Joint<Weight> group_answers(const DiceTerm& term, const std::vector<Handful<Weight>>& members, Asks asks,
                            MemberLists& lists, Budget& budget) {
    const Gathered<Weight> all(members);
    Joint<Weight> answers = answers_among(members, term.kept(all.count), asks, lists, budget);
    if (!all.unsure) return answers;
    std::vector<std::optional<Span>> bounds;
    for (const Ask& ask : asks) {
        const std::optional<DiceTerm> alone = term_that_answers(ask, term);
        bounds.push_back(alone ? all.doubt_in(*alone) : Span{0, endless});
    }
    doubt_answers(answers, bounds);
    return answers;
}

template Distribution<double> group_distribution(const DiceTerm&, const std::vector<Handful<double>>&,
                                                 MemberLists&, Budget&);
template Distribution<Whole> group_distribution(const DiceTerm&, const std::vector<Handful<Whole>>&,
                                                MemberLists&, Budget&);
template Joint<double> group_answers(const DiceTerm&, const std::vector<Handful<double>>&, Asks, MemberLists&,
                                     Budget&);
template Joint<Whole> group_answers(const DiceTerm&, const std::vector<Handful<Whole>>&, Asks, MemberLists&,
                                    Budget&);

}  // namespace rpgtool
