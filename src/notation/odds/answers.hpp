#pragma once

#include "notation/odds/faces.hpp"
#include "odds/joint.hpp"
#include "odds/sweep.hpp"

// The joint chances of the answers to several queries, with a column for each.

namespace rpgtool {

/// Gives each list of members a number, so that it fits in a row. The empty list is 0.
class MemberLists {
public:
    explicit MemberLists(Budget& budget) : budget_(budget), held_(budget, 0) { number_of({}); }

    std::int64_t number_of(Members members) {
        constexpr Steps to_find = 900;
        constexpr Bytes overhead = 120;
        const auto size = static_cast<double>(members.size());
        budget_.spend(to_find + 25 * size);
        std::ranges::sort(members, std::greater());
        members.shrink_to_fit();
        const auto [list, is_new] = numbers_.try_emplace(std::move(members), std::ssize(lists_));
        if (is_new) {
            held_.grow(overhead + size * sizeof(std::int64_t));
            lists_.push_back(&list->first);
        }
        return list->second;
    }

    /// Highest first.
    [[nodiscard]] const Members& operator[](std::int64_t number) const {
        return *lists_[static_cast<std::size_t>(number)];
    }

    /// Answers any query. A query for the members themselves gets their list's number.
    std::int64_t answer(const Query& query, Members members) {
        budget_.spend((40 + 8 * static_cast<double>(members.size())) * (1 + 3 * query.sets));
        if (query.kind != QueryKind::members) return rpgtool::answer(query, std::move(members));
        for (int level = 0; level < query.sets; ++level) members = set_sizes(std::move(members));
        return number_of(std::move(members));
    }

private:
    Budget& budget_;
    Budget::Hold held_;
    std::map<Members, std::int64_t> numbers_;
    std::vector<const Members*> lists_;
};

using Queries = std::span<const Query>;

/// Queries on the kept dice of some handfuls. The caller must mark what inexact dice make inexact.
template <class Weight>
Joint<Weight> answers_among(const std::vector<Handful<Weight>>& handfuls, Ranks kept, Queries queries,
                            MemberLists& lists, Budget& budget);

/// For each row, marks as inexact the box that has these bounds where they are given, and the row's own
/// answers elsewhere.
template <class Weight>
void mark_inexact_answers(Joint<Weight>& answers, const std::vector<std::optional<Bounds>>& bounds) {
    RowBounds box(bounds.size());
    for (std::size_t row = 0; row < answers.rows.size(); ++row) {
        for (std::size_t i = 0; i < box.size(); ++i)
            box[i] = bounds[i].value_or(exactly(answers.rows[row][i]));
        answers.mark_inexact(box);
    }
}

/// Bounds on the answer for a single member within `values`, or nothing if the answer does not depend on it.
inline std::optional<Bounds> bounds_on(const Query& query, Bounds values) {
    if (query.sets > 0) return std::nullopt;
    if (query.kind == QueryKind::members) return Bounds{};
    if (query.kind != QueryKind::count)
        return query.among({0, 1}).size() > 0 ? std::optional(values) : std::nullopt;
    const Bounds matches = truth(query.condition, values);
    const bool counts_all = query.condition.number == Query{}.condition.number;
    return matches.width() > 0 && !counts_all ? std::optional(matches) : std::nullopt;
}

/// Queries on a single member, whose chances are `totals`.
template <class Weight>
Joint<Weight> answers_of_one(const Distribution<Weight>& totals, Queries queries, MemberLists& lists,
                             Budget& budget) {
    Joint<Weight> answers(queries.size());
    Members row(queries.size());
    for (const auto& [total, weight] : totals.entries) {
        budget.spend(answers.to_add(totals.length(), length_of(Weight{1})));
        budget.make_room(totals.bytes() + answers.bytes());
        for (std::size_t i = 0; i < queries.size(); ++i) row[i] = lists.answer(queries[i], {total});
        answers.add(row, weight, 1);
    }
    if (const std::optional<Bounds> inexact = totals.inexact) {
        std::vector<std::optional<Bounds>> bounds;
        for (const Query& query : queries) bounds.push_back(bounds_on(query, *inexact));
        mark_inexact_answers(answers, bounds);
    }
    return answers;
}

}  // namespace rpgtool
