#include "notation/odds/lists.hpp"

#include <functional>

namespace rpgtool {

std::int64_t MemberLists::number_of(Members members) {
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

std::int64_t MemberLists::answer(const Query& query, Members members) {
    budget_.spend((40 + 8 * static_cast<double>(members.size())) * (1 + 3 * query.sets));
    if (query.kind != QueryKind::members) return rpgtool::answer(query, std::move(members));
    for (int level = 0; level < query.sets; ++level) members = set_sizes(std::move(members));
    return number_of(std::move(members));
}

}  // namespace rpgtool
