#include "table/die.hpp"

#include "notation/odds.hpp"
#include "notation/parse.hpp"

// From a table's die to its rows: overlaps, the 0 of a d10, and modifiers.

namespace rpgtool {
namespace {

/// 10, 100 or 1000, if the die is one whose top face is marked with zeros, and a row has that 0 for it.
std::optional<std::int64_t> face_written_as_zero(const Program& die, const std::vector<RowRange>& written) {
    const std::optional<PlainDice> plain = die.plain_dice();
    if (!plain || plain->count != 1) return std::nullopt;
    const std::int64_t top = plain->sides;
    if (top != 10 && top != 100 && top != 1000) return std::nullopt;
    const bool has_zero =
        std::ranges::any_of(written, [](const RowRange& each) { return each.range.low == 0; });
    const bool has_top =
        std::ranges::any_of(written, [&](const RowRange& each) { return each.range.high >= top; });
    return has_zero && !has_top ? std::optional(top) : std::nullopt;
}

/// Whether 0 is the lowest number, as in "0, 1 … 9" and "9 … 1, 0", and not the top face, as in "1 … 9, 0".
bool zero_is_lowest(const std::vector<RowRange>& written, std::vector<RowRange>::const_iterator zero) {
    if (zero->range.high > 0) return true;
    const bool zero_is_first = zero == written.begin();
    const RowRange& first_other = zero_is_first ? written[written.size() > 1 ? 1 : 0] : written.front();
    const RowRange& last_other = zero + 1 == written.end() && !zero_is_first ? *(zero - 1) : written.back();
    const bool descends = first_other.range.low > last_other.range.low;
    return zero_is_first != descends;
}

bool rise_without_overlap(const std::vector<RowRange>& ranges) {
    const auto overlaps = [](const RowRange& a, const RowRange& b) { return a.range.high >= b.range.low; };
    return std::ranges::adjacent_find(ranges, overlaps) == ranges.end();
}

/// Gives each number to the first row that has it. What later rows lose goes to `overruled`.
std::vector<RowRange> first_come(const std::vector<RowRange>& written, std::vector<RowRange>& overruled) {
    if (rise_without_overlap(written)) return written;

    std::vector<RowRange> settled;
    std::map<std::int64_t, std::int64_t> taken;  // From low to high, merged.
    for (const auto& [range, row] : written) {
        auto other = taken.upper_bound(range.low);
        if (other != taken.begin() && std::prev(other)->second >= range.low) --other;
        if (other != taken.end() && other->first <= range.high) {
            overruled.push_back(
                {{std::max(range.low, other->first), std::min(range.high, other->second)}, row});
        }
        Range merged = range;
        std::int64_t next = range.low;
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

/// Throws InputError if they take long to work out.
Ranges results_of(const Program& dice) {
    if (const auto plain = dice.plain_dice()) return {{plain->count, plain->count * plain->sides}};
    Budget budget(steps_a_second / 200);
    Odds odds;
    try {
        odds = notation_odds(dice, Precision::floating, budget);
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

}  // namespace

std::optional<Ranges> results_if_any(std::string_view notation) {
    try {
        return results_of(parse_notation(notation));
    } catch (const Error&) {
        return std::nullopt;
    }
}

TableDie::TableDie(std::string name, std::string_view notation, std::vector<RowRange> written,
                   Overlap overlap)
    : name_(std::move(name)),
      program_(parse_notation(notation)),
      plain_dice_(program_.plain_dice()),
      results_(results_of(program_)),
      overlap_(overlap) {
    if (const std::optional<std::int64_t> top = face_written_as_zero(program_, written)) {
        const auto zero =
            std::ranges::find_if(written, [](const RowRange& each) { return each.range.low == 0; });
        if (zero_is_lowest(written, zero)) written_from_zero_ = written;
        const RowRange moved{{*top, *top}, zero->row};
        zero->range.low = 1;
        if (zero->range.high == 0) written.erase(zero);
        written.push_back(moved);
    }
    take_ranges(std::move(written));
}

void TableDie::take_ranges(std::vector<RowRange> written) {
    overruled_.clear();
    ranges_ = overlap_ == Overlap::first_wins ? first_come(written, overruled_) : std::move(written);
    std::ranges::stable_sort(ranges_, {}, [](const RowRange& each) { return each.range.low; });
    overlapping_ = !rise_without_overlap(ranges_);
    span_ = ranges_.front().range;
    for (const RowRange& each : ranges_) span_.high = std::max(span_.high, each.range.high);
}

std::int64_t TableDie::nearest(std::int64_t number) const {
    if (written_from_zero_.empty()) return std::clamp(number, span_.low, span_.high);
    const std::int64_t face_for_zero = span_.high;
    return number <= 0 ? face_for_zero : std::min(number, face_for_zero - 1);
}

std::int64_t TableDie::roll(Rng& rng, RolledLine& scratch) const {
    // Nearly every table has one die, for which the tree of a roll would take longer than the die.
    if (plain_dice_ && plain_dice_->count == 1)
        return rng.roll(static_cast<int>(plain_dice_->sides), name_.c_str());
    roll_notation(program_, rng, scratch);
    return scratch.total();
}

TableDie TableDie::with_modifier(std::optional<std::int64_t> modifier) const {
    TableDie die = *this;
    if (!modifier) return die;
    if (!written_from_zero_.empty()) {
        die.face_for_zero_ = results_.front().high;
        die.results_ = {{0, results_.front().high - 1}};
        die.take_ranges(written_from_zero_);
    }
    die.modifier_ = modifier;
    die.ends_ = die.span_;
    return die;
}

Range TableDie::results_for(Range numbers) const {
    if (!modifier_) return numbers;
    constexpr std::int64_t beyond_all = 2 * Range::open;
    return {numbers.low == ends_.low ? -beyond_all : numbers.low - *modifier_,
            numbers.high == ends_.high ? beyond_all : numbers.high - *modifier_};
}

Ranges TableDie::reach() const {
    Ranges numbers;
    for (const Range range : results_) numbers.push_back({modified(range.low), modified(range.high)});
    return numbers;
}

void TableDie::find_rows(std::int64_t number, std::vector<std::size_t>& rows) const {
    rows.clear();
    // In most tables, the first number is the first row's, the second the second's, and so on.
    if (!overlapping_ && number >= 1 && number <= std::ssize(ranges_)) {
        const RowRange& same_place = ranges_[static_cast<std::size_t>(number - 1)];
        if (same_place.range.low == number) return rows.push_back(same_place.row);
    }
    const auto end =
        std::ranges::upper_bound(ranges_, number, {}, [](const RowRange& each) { return each.range.low; });
    const auto first = overlapping_ || end == ranges_.begin() ? ranges_.begin() : end - 1;
    for (const RowRange& each : std::span(first, end)) {
        if (each.range.high >= number) rows.push_back(each.row);
    }
    std::ranges::sort(rows);
}

std::vector<bool> TableDie::reached(std::size_t rows) const {
    const Ranges numbers = reach();
    std::vector<bool> landed(rows);
    for (const auto& [range, row] : ranges_) {
        const auto next = std::ranges::lower_bound(numbers, range.low, {}, &Range::high);
        if (next != numbers.end() && next->low <= range.high) landed[row] = true;
    }
    return landed;
}

}  // namespace rpgtool
