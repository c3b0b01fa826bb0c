#include "notation/odds.hpp"

#include <utility>

#include "table/roller.hpp"

namespace rpgtool {
namespace {

/// The weights of a table's numbers.
template <class Weight>
class NumberWeights {
public:
    NumberWeights(const TableDie& die, Budget& budget) : die_(die), budget_(budget) {
        // A single die may have a billion sides, and needs no list.
        const std::optional<PlainDice> plain = die.program().plain_dice();
        if (!plain || plain->count != 1) results_ = distribution_of<Weight>(die.program(), 1, budget);
    }

    [[nodiscard]] Weight within(Range numbers) const {
        const Range wanted = die_.results_for(numbers);
        if (!results_) {
            const Range faces = die_.results().front();
            const Range shared{std::max(wanted.low, faces.low), std::min(wanted.high, faces.high)};
            return number<Weight>(std::max<std::int64_t>(shared.size(), 0));
        }
        const auto& entries = results_->entries;
        const auto first =
            std::ranges::lower_bound(entries, wanted.low, {}, &Distribution<Weight>::Entry::value);
        const auto last =
            std::ranges::upper_bound(entries, wanted.high, {}, &Distribution<Weight>::Entry::value);
        budget_.spend(static_cast<double>(last - first) * to_store(length()) / 4);
        Weight sum{};
        for (auto entry = first; entry < last; ++entry) sum += entry->weight;
        return sum;
    }

    [[nodiscard]] bool is_sure() const { return !results_ || !results_->inexact; }
    [[nodiscard]] Length length() const { return results_ ? results_->length() : Length{}; }

private:
    const TableDie& die_;
    Budget& budget_;
    std::optional<Distribution<Weight>> results_;
};

template <class Weight>
std::vector<RowOdds> odds_by(const TableRequest& request, Precision precision, Budget& budget) {
    const std::vector<bool> open = request.open_rows(request.use.column);
    const NumberWeights<Weight> numbers(request.die, budget);
    pay_to_store(budget, static_cast<double>(open.size()), numbers.length());
    budget.spend(static_cast<double>(open.size()) * to_list(numbers.length()));

    // Other numbers are rolled again, so the total is of those that have an open row.
    Weight total{};
    std::int64_t counted = -Range::open - 1;
    std::vector<Weight> weights(open.size());
    std::vector<Ranges> ranges(open.size());
    for (const auto& [range, row] : request.die.ranges()) {
        if (!open[row]) continue;
        weights[row] += numbers.within(range);
        ranges[row].push_back(range);
        if (range.high > counted) total += numbers.within({std::max(range.low, counted + 1), range.high});
        counted = std::max(counted, range.high);
    }
    if (total == 0) request.refuse_as_empty();

    const bool with_fractions = precision == Precision::exact && numbers.is_sure();
    std::vector<RowOdds> odds;
    for (const auto& [range, row] : request.die.ranges()) {
        if (weights[row] == 0 || ranges[row].empty()) continue;
        const Chance chance = with_fractions ? chance_of(ratio(weights[row], total))
                                             : chance_of(approximate(weights[row], total));
        odds.push_back({row, std::exchange(ranges[row], {}), unexpanded(request.use, {row}), chance});
    }
    return odds;
}

}  // namespace

std::vector<RowOdds> table_odds(const TableRequest& request, Precision precision, Budget& budget) {
    return or_too_large(phrase("give the table a smaller die"), precision, [&] {
        if (precision == Precision::exact) return odds_by<BigInt>(request, precision, budget);
        // Whole weights give the last digit right, so they are used wherever they are cheap.
        try {
            const Budget::Share a_tenth(budget, 10);
            return odds_by<BigInt>(request, precision, budget);
        } catch (const OverBudget&) {
            return odds_by<double>(request, precision, budget);
        }
    });
}

}  // namespace rpgtool
