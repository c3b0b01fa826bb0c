#include "table/layout/two_dice.hpp"

#include "notation/parse.hpp"
#include "table/die.hpp"
#include "table/ranges.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::optional<TwoDice> TwoDice::of(const std::string& first, const std::string& second) {
    const auto die_of = [](const std::string& notation) -> std::optional<Die> {
        const std::optional<Ranges> results = results_if_any(notation);
        if (!results || results->front().low < 1 || results->back().high > 100) return std::nullopt;
        const bool is_plain = parse_notation(notation).plain_dice().has_value();
        return Die{is_plain ? notation : "(" + notation + ")", {results->front().low, results->back().high}};
    };
    const std::optional<Die> first_die = die_of(first);
    const std::optional<Die> second_die = die_of(second);
    if (!first_die || !second_die) return std::nullopt;
    TwoDice dice;
    dice.first_ = *first_die;
    dice.second_ = *second_die;
    return dice;
}

std::int64_t TwoDice::base() const {
    std::int64_t power = 10;
    while (power <= second_.faces.high) power *= 10;
    return power;
}

std::string TwoDice::notation() const {
    const auto is_d6 = [](const Die& die) {
        return folded(die.notation) == "d6" || folded(die.notation) == "1d6";
    };
    if (is_d6(first_) && is_d6(second_)) return "d66";
    return formatted("{}*{}+{}", first_.notation, base(), second_.notation);
}

Ranges TwoDice::Die::faces_in(const std::string& cell) const {
    Ranges ranges = parse_ranges(cell).value_or(Ranges{});
    for (Range& range : ranges) {
        if (range.high == 0 && faces.high % 10 == 0) range = {faces.high, faces.high};
        if (range.low == -Range::open) range.low = faces.low;
        if (range.high == Range::open) range.high = faces.high;
        if (!faces.holds(range.low) || !faces.holds(range.high)) return {};
    }
    return ranges;
}

std::string TwoDice::numbers(const std::string& first_cell, const std::string& second_cell) const {
    const Ranges seconds = second_.faces_in(second_cell);
    std::vector<std::string> all;
    for (const Range firsts : first_.faces_in(first_cell)) {
        for (std::int64_t start = firsts.low * base(); start <= firsts.high * base(); start += base()) {
            for (const Range second : seconds)
                all.push_back(range_text({start + second.low, start + second.high}));
        }
    }
    if (!all.empty()) return joined(all);
    return formatted("{} on {}, then {} on {}", first_cell, first_.notation, second_cell, second_.notation);
}

}  // namespace rpgtool
