#include "notation/odds/accumulator.hpp"

namespace rpgtool {
namespace {

std::int64_t overlap(Ranks a, Ranks b) {
    return std::max<std::int64_t>(0, std::min(a.last, b.last) - std::max(a.first, b.first));
}

/// Sets do not turn up in order of size, so the highest is known only at the end.
bool needs_a_list(const Query& query) {
    const bool adds_up = query.kind == QueryKind::total || query.kind == QueryKind::count;
    return query.kind == QueryKind::members || query.sets > (adds_up ? 1 : 0);
}

Members cuts_for(std::span<const Query> queries) {
    Members cuts;
    for (const Query& query : queries) {
        if (query.kind != QueryKind::count || query.sets > 0) return {};
        const std::int64_t number = query.condition.number;
        const Condition& condition = query.condition;
        cuts.push_back(std::numeric_limits<std::int64_t>::min());
        if (number > cuts.back() && condition.holds(number - 1) != condition.holds(number))
            cuts.push_back(number);
        if (number < std::numeric_limits<std::int64_t>::max() &&
            condition.holds(number) != condition.holds(number + 1))
            cuts.push_back(number + 1);
    }
    std::ranges::sort(cuts);
    return cuts;
}

}  // namespace

QueryAccumulator::QueryAccumulator(std::span<const Query> queries, Ranks kept, std::int64_t dice,
                                   MemberLists& lists, Budget& budget)
    : queries_(queries), lists_(lists), budget_(budget), cuts_(cuts_for(queries)), held_(budget, 0) {
    std::int64_t reach_from_lowest = 0;
    for (const Query& query : queries) {
        const Ranks window = windows_.emplace_back(query.among(kept));
        if (window.size() == 0) continue;
        reach_ = std::max(reach_, window.last);
        reach_from_lowest = std::max(reach_from_lowest, dice - window.first);
    }
    if (reach_from_lowest < reach_) {
        order_ = FaceOrder::lowest_first;
        reach_ = reach_from_lowest;
        for (Ranks& window : windows_) window = {dice - window.last, dice - window.first};
    }
    for (std::size_t i = 0; i < queries.size(); ++i) {
        if (queries[i].sets > 0) in_sets_ = windows_[i];
    }
}

std::int64_t QueryAccumulator::stand_in_for(std::int64_t value) const {
    return cuts_.empty() ? value : *std::prev(std::ranges::upper_bound(cuts_, value));
}

void QueryAccumulator::score(std::span<std::int64_t> scores, std::int64_t value, Ranks showing,
                             LastOfValue last) {
    if (in_sets_) scores.back() += overlap(showing, *in_sets_);
    const std::int64_t set_size = last == LastOfValue::yes ? std::exchange(scores.back(), 0) : 0;
    for (std::size_t i = 0; i < queries_.size(); ++i) {
        scores[i] = queries_[i].sets == 0 ? with(i, scores[i], value, overlap(showing, windows_[i]))
                                          : with(i, scores[i], set_size, set_size > 0 ? 1 : 0);
    }
}

std::int64_t QueryAccumulator::with(std::size_t query, std::int64_t score, std::int64_t value,
                                    std::int64_t copies) {
    if (copies == 0) return score;
    const Query& asked = queries_[query];
    if (!needs_a_list(asked)) {
        if (asked.kind == QueryKind::count) return score + (asked.condition.holds(value) ? copies : 0);
        return checked_sum(score, checked_product(value, copies));
    }
    budget_.spend(additions_.to_find());
    const std::size_t addition =
        additions_.number_of(std::array{static_cast<std::int64_t>(query), score, value, copies});
    if (addition == longer_lists_.size()) {
        constexpr Bytes an_addition = 136;
        held_.grow(an_addition);
        longer_lists_.push_back(longer_list(asked, score, value, copies));
    }
    return longer_lists_[addition];
}

std::int64_t QueryAccumulator::longer_list(const Query& query, std::int64_t list, std::int64_t value,
                                           std::int64_t copies) const {
    Members members = lists_[list];
    members.insert(members.end(), static_cast<std::size_t>(copies), value);
    if (query.sets == 1 && query.has_number()) {
        // Sets that cannot be among the highest or lowest are forgotten.
        std::ranges::sort(members);
        if (query.kind == QueryKind::highest) std::ranges::reverse(members);
        members.resize(static_cast<std::size_t>(
            std::clamp<std::int64_t>(query.condition.number, 0, std::ssize(members))));
    }
    return lists_.number_of(std::move(members));
}

Members QueryAccumulator::answers(RowView scores) const {
    Members answers(scores.begin(), scores.end() - 1);
    for (std::size_t i = 0; i < queries_.size(); ++i) {
        if (queries_[i].sets == 0 || !needs_a_list(queries_[i])) continue;
        Query of_the_sizes = queries_[i];
        --of_the_sizes.sets;
        answers[i] = lists_.answer(of_the_sizes, lists_[answers[i]]);
    }
    return answers;
}

}  // namespace rpgtool
