#pragma once

#include <map>
#include <set>

#include "budget/budget.hpp"
#include "notation/program.hpp"

// Where the odds of one result take up each name. A name that is read once is as good as its value written in
// that place. Any other is opened: the smallest part of the line that holds all its readers is worked out
// once for each thing that they can learn of it. What they learn, such as its total or its number of sixes,
// is a fact.

namespace rpgtool {

using FactNumber = std::size_t;

/// A naming, or a rolled number that some query needs before its dice are called out.
struct SharedValue {
    const syntax::Node* value = nullptr;
    std::vector<Query> queries;  ///< Each gives a fact, numbered from `first_fact`.
    FactNumber first_fact = 0;

    /// If so, its one fact is the list of its members, which answers any query.
    [[nodiscard]] bool is_listed() const { return queries.front() == Query{QueryKind::members}; }
    [[nodiscard]] FactNumber fact_for(const Query& query) const {
        return is_listed() ? first_fact
                           : first_fact +
                                 static_cast<FactNumber>(std::ranges::find(queries, query) - queries.begin());
    }
};

/// One of the openings at a node.
struct ConditioningStep {
    std::size_t shared = 0;           ///< Its place in OddsPlan::opened.
    std::vector<FactNumber> carried;  ///< Those of earlier steps that are read after this one.
    bool reads_nothing = false;
};

struct OddsPlan {
    /// First the namings, by slot. Those that are not opened have no queries.
    std::vector<SharedValue> shared;
    std::size_t facts = 0;
    std::map<const syntax::Node*, std::vector<ConditioningStep>> steps;
    std::map<const syntax::Node*, FactNumber> early_numbers;  ///< The rolled numbers that are opened.
    std::set<const syntax::Node*> independent;                ///< The nodes that read no fact from outside.
    std::vector<const DiceTerm*> terms;                       ///< Those that the result depends on.
};

OddsPlan plan_for(const Program& program, const syntax::Node& result, Budget& budget);

/// The same queries, of the members that sets() is given.
std::vector<Query> through_sets(std::span<const Query> queries);

}  // namespace rpgtool
