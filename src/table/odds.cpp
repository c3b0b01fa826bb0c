#include "notation/odds.hpp"

#include <utility>

#include "table/draw.hpp"

namespace rpgtool {
namespace {

/// The weight of the die's results up to some number.
class Cumulative {
public:
    explicit Cumulative(const Program& die) {
        if (const auto plain = die.plain_dice(); plain && plain->count == 1) {
            sides_ = plain->sides;  // It may have a billion, and needs no list.
            return;
        }
        Budget budget;
        odds_ = or_too_large("give the table a smaller die", Precision::floating,
                             [&] { return distribution_of<Whole>(die, 1, budget); });
        for (std::size_t i = 1; i < odds_.entries.size(); ++i) {
            odds_.entries[i].weight += odds_.entries[i - 1].weight;
        }
    }

    [[nodiscard]] Whole within(Range range) const { return up_to(range.high) - up_to(range.low - 1); }
    [[nodiscard]] bool is_exact() const { return !odds_.unsure; }

private:
    [[nodiscard]] Whole up_to(std::int64_t value) const {
        if (sides_ > 0) return number<Whole>(std::clamp<std::int64_t>(value, 0, sides_));
        const auto end =
            std::ranges::upper_bound(odds_.entries, value, {}, &Distribution<Whole>::Entry::value);
        return end == odds_.entries.begin() ? Whole() : (end - 1)->weight;
    }

    std::int64_t sides_ = 0;
    Distribution<Whole> odds_;
};

}  // namespace

std::vector<RowOdds> table_odds(const TableRequest& request, Precision precision) {
    const Table& table = *request.use.table;
    const Scale& scale = table.scales[request.use.scale];
    const Cumulative die(scale.die);
    const std::int64_t shift = request.modifier.value_or(0);
    const auto weight_of = [&](Range range) {
        const bool first = request.modifier && range.low == scale.modified(-2 * Range::open, 0);
        const bool last = request.modifier && range.high == scale.modified(2 * Range::open, 0);
        return die.within(
            {first ? -2 * Range::open : range.low - shift, last ? 2 * Range::open : range.high - shift});
    };

    // Numbers with no row are rolled again, so the total is of those that have one.
    Whole total;
    std::int64_t counted = -Range::open - 1;
    std::vector<Whole> weights(table.rows.size());
    std::vector<Ranges> ranges(table.rows.size());
    for (const auto& [range, row] : scale.claims) {
        weights[row] += weight_of(range);
        ranges[row].push_back(range);
        if (range.high > counted) total += weight_of({std::max(range.low, counted + 1), range.high});
        counted = std::max(counted, range.high);
    }
    std::vector<RowOdds> odds;
    for (const Claim& claim : scale.claims) {
        const std::size_t row = claim.row;
        if (weights[row] == 0 || ranges[row].empty()) continue;
        const Chance chance = precision == Precision::exact && die.is_exact()
                                  ? chance_of(ratio(weights[row], total))
                                  : chance_of(approximate(weights[row], total));
        odds.push_back({row, std::exchange(ranges[row], {}), unexpanded(request.use, {row}), chance});
    }
    return odds;
}

}  // namespace rpgtool
