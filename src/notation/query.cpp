#include "notation/query.hpp"

#include <functional>
#include <numeric>

#include "odds/distribution.hpp"

namespace rpgtool {

bool Query::operator==(const Query& other) const {
    return kind == other.kind && sets == other.sets && condition.comparison == other.condition.comparison &&
           rolled_number == other.rolled_number &&
           (rolled_number != nullptr || condition.number == other.condition.number);
}

Ranks Query::among(Ranks kept) const {
    const std::int64_t wanted = std::clamp<std::int64_t>(condition.number, 0, kept.size());
    if (sets == 0 && kind == QueryKind::highest) return {kept.first, kept.first + wanted};
    if (sets == 0 && kind == QueryKind::lowest) return {kept.last - wanted, kept.last};
    return kept;
}

Members set_sizes(Members members) {
    std::ranges::sort(members);
    Members sizes;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (i == 0 || members[i] != members[i - 1]) sizes.push_back(0);
        ++sizes.back();
    }
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

std::int64_t answer(const Query& query, Members members) {
    for (int level = 0; level < query.sets; ++level) members = set_sizes(std::move(members));
    if (query.kind == QueryKind::count) {
        return std::ranges::count_if(members,
                                     [&](std::int64_t member) { return query.condition.holds(member); });
    }
    auto end = members.end();
    if (query.kind != QueryKind::total) {
        end = members.begin() + std::clamp<std::int64_t>(query.condition.number, 0, std::ssize(members));
        const auto comes_first = [&](std::int64_t a, std::int64_t b) {
            return query.kind == QueryKind::highest ? a > b : a < b;
        };
        std::nth_element(members.begin(), end, members.end(), comes_first);
    }
    return std::accumulate(members.begin(), end, std::int64_t{}, checked_sum);
}

}  // namespace rpgtool
