#include <algorithm>
#include <map>

#include "notation/odds.hpp"
#include "table/table.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

Ranges results_of(const Program& die) {
    if (const auto plain = die.plain_dice()) return {{plain->count, plain->count * plain->sides}};
    Budget budget(steps_a_second / 200);
    Odds odds;
    try {
        odds = notation_odds(die, Precision::floating, budget);
    } catch (const OverBudget&) {
        fail("it is too elaborate for a table; use fewer or plainer dice");
    }
    Ranges results;
    for (const Outcome& outcome : odds.outcomes) {
        if (outcome.value <= -Range::open || outcome.value >= Range::open) {
            fail("its results are too large; use smaller numbers");
        }
        if (results.empty() || results.back().high + 1 != outcome.value) {
            results.push_back({outcome.value, outcome.value});
        }
        results.back().high = outcome.value;
    }
    return results;
}

/// On a d10 or d100, 0 is the top face.
void move_zeros(std::vector<Claim>& claims, const Program& die) {
    const auto plain = die.plain_dice();
    if (!plain || plain->count != 1 || (plain->sides != 10 && plain->sides != 100 && plain->sides != 1000)) {
        return;
    }
    const std::int64_t top = plain->sides;
    const auto zero = std::ranges::find_if(claims, [](const Claim& claim) { return claim.range.low == 0; });
    if (zero == claims.end() ||
        std::ranges::any_of(claims, [&](const Claim& claim) { return claim.range.high >= top; })) {
        return;
    }
    const Claim moved{{top, top}, zero->row};
    zero->range.low = 1;
    if (zero->range.high == 0) claims.erase(zero);
    claims.push_back(moved);
}

/// Gives each number to the first row that claims it, and warns of the others.
std::vector<Claim> first_come(Table& table, const std::vector<Claim>& claims) {
    std::vector<Claim> settled;
    std::map<std::int64_t, std::int64_t> taken;  // From low to high, merged.
    for (const auto& [range, row] : claims) {
        Range merged = range;
        std::int64_t next = range.low;
        auto other = taken.upper_bound(range.low);
        if (other != taken.begin() && std::prev(other)->second >= range.low) --other;
        if (other != taken.end() && other->first <= range.high) {
            const Range shared{std::max(range.low, other->first), std::min(range.high, other->second)};
            table.problems.push_back(
                {Severity::warning, table.rows[row].line,
                 formatted("this row overlaps an earlier one on {}; the first wins", range_text(shared))});
        }
        for (; other != taken.end() && other->first <= range.high; other = taken.erase(other)) {
            if (next < other->first) settled.push_back({{next, other->first - 1}, row});
            next = other->second + 1;
            merged = {std::min(merged.low, other->first), std::max(merged.high, other->second)};
        }
        if (next <= range.high) settled.push_back({{next, range.high}, row});
        taken[merged.low] = merged.high;
    }
    return settled;
}

}  // namespace

void add_scale(Table& table, std::string name, const std::optional<std::string>& die,
               std::vector<Claim> claims, Overlap overlap) {
    Ranges ranges;
    for (const Claim& claim : claims) ranges.push_back(claim.range);
    const std::optional<std::string> formula = die ? die : die_for(ranges);
    if (!formula || claims.empty()) {
        table.problems.push_back(
            {Severity::error, table.line,
             "these numbers fit no die; name the die in the first column's header or in the heading"});
        return;
    }
    Scale scale{std::move(name)};
    try {
        scale.die = parse_notation(*formula);
        scale.results = results_of(scale.die);
    } catch (const InputError& error) {
        table.problems.push_back(
            {Severity::error, table.line, formatted("the table's die cannot be rolled: {}", error.what())});
        return;
    }
    move_zeros(claims, scale.die);
    scale.claims = overlap == Overlap::first_wins ? first_come(table, claims) : std::move(claims);
    std::ranges::stable_sort(scale.claims, {}, [](const Claim& claim) { return claim.range.low; });
    const auto overlaps = [](const Claim& a, const Claim& b) { return a.range.high >= b.range.low; };
    scale.overlapping = std::ranges::adjacent_find(scale.claims, overlaps) != scale.claims.end();
    table.scales.push_back(std::move(scale));
}

void Scale::find_rows(std::int64_t number, std::vector<std::size_t>& rows) const {
    rows.clear();
    // Most tables have a row for each number from 1, which spares the search.
    if (!overlapping && number >= 1 && number <= std::ssize(claims)) {
        const Claim& claim = claims[static_cast<std::size_t>(number - 1)];
        if (claim.range.low == number) return rows.push_back(claim.row);
    }
    const auto end =
        std::ranges::upper_bound(claims, number, {}, [](const Claim& claim) { return claim.range.low; });
    for (auto claim = overlapping || end == claims.begin() ? claims.begin() : end - 1; claim != end;
         ++claim) {
        if (claim->range.high >= number) rows.push_back(claim->row);
    }
    std::ranges::sort(rows);
}

std::int64_t Scale::modified(std::int64_t roll, std::optional<std::int64_t> modifier) const {
    if (!modifier) return roll;
    std::int64_t last = claims.back().range.high;
    for (std::size_t i = 0; overlapping && i < claims.size(); ++i) {
        last = std::max(last, claims[i].range.high);
    }
    return std::clamp(roll + *modifier, claims.front().range.low, last);
}

Ranges Scale::reach(std::optional<std::int64_t> modifier) const {
    Ranges shifted;
    for (const Range range : results) {
        shifted.push_back({modified(range.low, modifier), modified(range.high, modifier)});
    }
    return shifted;
}

std::vector<bool> Scale::reached(std::size_t rows, std::optional<std::int64_t> modifier) const {
    const Ranges rolls = reach(modifier);
    std::vector<bool> landed(rows);
    for (const Claim& claim : claims) {
        const auto roll = std::ranges::lower_bound(rolls, claim.range.low, {}, &Range::high);
        if (roll != rolls.end() && roll->low <= claim.range.high) landed[claim.row] = true;
    }
    return landed;
}

std::vector<Problem> coverage_problems(const Table& table, const Scale& scale,
                                       std::optional<std::int64_t> modifier) {
    const std::vector<bool> reached = scale.reached(table.rows.size(), modifier);
    if (std::ranges::count(reached, true) == 0) {
        return {{Severity::error, table.line,
                 formatted("{} cannot reach any row; mend the die or the numbers", scale.die.text)}};
    }
    std::vector<Problem> problems;
    Ranges gaps;
    auto claim = scale.claims.begin();
    std::int64_t covered = -Range::open;
    for (const Range rolls : scale.reach(modifier)) {
        for (; claim != scale.claims.end() && claim->range.low <= rolls.high; ++claim) {
            const std::int64_t next = std::max(covered + 1, rolls.low);
            if (next < claim->range.low) gaps.push_back({next, claim->range.low - 1});
            covered = std::max(covered, claim->range.high);
        }
        if (covered < rolls.high) gaps.push_back({std::max(covered + 1, rolls.low), rolls.high});
    }
    if (!gaps.empty()) {
        problems.push_back({Severity::warning, table.line,
                            formatted("on {} there is no row for {}, which is rolled again", scale.die.text,
                                      shortened(joined(gaps, ", ", range_text)))});
    }
    // With a modifier, rows out of reach are what was asked for.
    for (const Claim& each : modifier ? std::vector<Claim>{} : scale.claims) {
        if (reached[each.row]) continue;
        problems.push_back(
            {Severity::warning, table.rows[each.row].line,
             formatted("{} cannot reach the row for {}", scale.die.text, range_text(each.range))});
    }
    return problems;
}

}  // namespace rpgtool
