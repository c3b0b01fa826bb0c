#include "table/roller.hpp"

#include <utility>

#include "notation/odds.hpp"

// The records of `table`: one die for all columns or one for each, and with --unique, no row twice. That
// needs the odds of the rows, which are here too.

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

std::vector<bool> TableRequest::open_rows(std::optional<std::size_t> column) const {
    return rpgtool::open_rows({use.table, column, use.die}, die);
}

void TableRequest::refuse_as_empty() const {
    fail("{}: '{}' has nothing in the columns asked for; add entries", use.table->place(use.table->line),
         use.table->name);
}

TableRoller::TableRoller(const TableRequest& request, const Budget& budget)
    : request_(request), budget_(budget) {
    const bool each = request.columns == ColumnRolls::each;
    for (std::size_t column = 0; column < (each ? request.use.table->columns.size() : 1); ++column) {
        TableUse use = request.use;
        if (each) use.column = column;
        std::vector<bool> open = request.open_rows(use.column);
        if (std::ranges::count(open, true) > 0) targets_.push_back({use, std::move(open), std::nullopt});
    }
    if (targets_.empty()) request.refuse_as_empty();
}

std::size_t TableRoller::distinct_rows() const {
    std::size_t fewest = request_.use.table->rows.size();
    for (const Target& target : targets_)
        fewest = std::min(fewest, static_cast<std::size_t>(std::ranges::count(target.open, true)));
    return fewest;
}

/// Makes a die for the open rows alone: the largest allowed, divided among them by their chances.
void TableRoller::narrow(Target& target) {
    const Table& table = *request_.use.table;
    if (odds_.empty()) {
        TableRequest any_column = request_;
        any_column.use.column.reset();
        odds_ = table_odds(any_column, Precision::floating, budget_);
        number_of_row_.resize(table.rows.size());
        for (const RowOdds& each : odds_) {
            const Range first = each.ranges.front();
            number_of_row_[each.row] = first.low == -Range::open ? first.high : first.low;
        }
    }

    double all_open = 0;
    for (const RowOdds& each : odds_) all_open += target.open[each.row] ? each.chance.probability : 0;
    if (all_open == 0) fail("'{}' has run out of rows that are not repeats; ask for fewer", table.name);

    const auto shared_sides = static_cast<double>(max_sides - std::ssize(odds_));
    std::vector<RowRange> ranges;
    std::int64_t sides = 0;
    for (const RowOdds& each : odds_) {
        if (!target.open[each.row]) continue;
        const std::int64_t faces =
            1 + static_cast<std::int64_t>(shared_sides * each.chance.probability / all_open);
        ranges.push_back({{sides + 1, sides + faces}, each.row});
        sides += faces;
    }
    target.narrowed.emplace("", plain_die(1, sides), std::move(ranges), Overlap::first_wins);
    rerolls_left_ = std::ssize(odds_);
}

/// A row that has come up is rolled again. After too many rerolls, the die is narrowed to the rows left.
TableHit TableRoller::roll_new_row(EntryRoller& entry_roller, Target& target) {
    constexpr std::int64_t nearly_all_dice = max_dice - max_dice / 100;
    const RerollIf is_spent = [&](std::size_t row) { return !target.open[row]; };
    TableHit hit;
    while (!entry_roller.try_roll_row(target.use, target.narrowed ? *target.narrowed : request_.die, is_spent,
                                      hit)) {
        --rerolls_left_;
        if (rerolls_left_ < 0 || entry_roller.rng().rolled() > nearly_all_dice) narrow(target);
    }
    if (target.narrowed) hit.roll = number_of_row_[hit.rows.front()];
    for (const std::size_t row : hit.rows) target.open[row] = false;
    return hit;
}

std::vector<TableHit> TableRoller::roll_row(EntryRoller& entry_roller) {
    std::vector<TableHit> hits;
    hits.reserve(targets_.size());
    for (Target& target : targets_) {
        if (request_.repeats == Repeats::never) {
            hits.push_back(roll_new_row(entry_roller, target));
        } else {
            hits.push_back(entry_roller.roll_row(target.use, request_.die,
                                                 [&](std::size_t row) { return !target.open[row]; }));
        }
    }
    return hits;
}

void TableRoller::skip(Rng& rng) {
    EntryRoller entry_roller(rng);
    roll_row(entry_roller);
}

TableRoll TableRoller::roll(Rng& rng) {
    EntryRoller entry_roller(rng, {request_.language, request_.given});
    const Table& table = *request_.use.table;
    const std::vector<TableHit> hits = roll_row(entry_roller);
    TableRoll result;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        result.rolls.push_back(hits[i].roll);
        TableUse use = targets_[i].use;
        const std::size_t last = use.column.value_or(table.columns.size() - 1);
        for (std::size_t column = use.column.value_or(0); column <= last; ++column) {
            use.column = column;
            std::string text = entry_roller.text_of(use, hits[i]);
            if (!text.empty()) result.text.append(result.text.empty() ? "" : ", ").append(text);
            result.columns.emplace_back(table.columns[column], std::move(text));
        }
    }
    return result;
}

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
