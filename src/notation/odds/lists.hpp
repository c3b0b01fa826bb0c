#pragma once

#include <map>

#include "budget/budget.hpp"
#include "notation/query.hpp"

namespace rpgtool {

/// Gives each list of members a number, so that it fits in a row. The empty list is 0.
class MemberLists {
public:
    explicit MemberLists(Budget& budget) : budget_(budget), held_(budget, 0) { number_of({}); }

    std::int64_t number_of(Members members);
    /// Highest first.
    [[nodiscard]] const Members& operator[](std::int64_t number) const {
        return *lists_[static_cast<std::size_t>(number)];
    }

    /// Answers any query. A query for the members themselves gets their list's number.
    std::int64_t answer(const Query& query, Members members);

private:
    Budget& budget_;
    Budget::Hold held_;
    std::map<Members, std::int64_t> numbers_;
    std::vector<const Members*> lists_;
};

}  // namespace rpgtool
