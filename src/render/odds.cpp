#include "render/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// Summed from the top, so that tiny chances keep their digits.
std::vector<double> chances_of_at_least(const Odds& odds) {
    std::vector<double> sums(odds.outcomes.size());
    double sum = 0;
    for (std::size_t i = sums.size(); i-- > 0;) {
        sum += odds.outcomes[i].chance.probability;
        sums[i] = std::min(1.0, sum);
    }
    sums.front() = 1;
    return sums;
}

/// The index at which each bar starts. Thin ends become one bar each, and the rest are cut at even widths.
std::vector<std::size_t> bar_starts(const Odds& odds, const std::vector<double>& at_least, std::size_t most) {
    constexpr double thin = 1e-4;
    const auto& outcomes = odds.outcomes;
    std::size_t first = 0;
    std::size_t last = outcomes.size() - 1;
    std::uint64_t width = 1;
    const auto offset = [&](std::size_t i) {
        return static_cast<std::uint64_t>(outcomes[i].value) -
               static_cast<std::uint64_t>(outcomes[first].value);
    };
    if (outcomes.size() > most) {
        while (first < last && 1 - at_least[first + 1] < thin) ++first;
        while (last > first && at_least[last] < thin) --last;
        if (last - first + 3 > most) width = offset(last) / (most - 2) + 1;
    }
    std::vector<std::size_t> starts{0};
    for (std::size_t i = std::max<std::size_t>(first, 1); i <= last; ++i) {
        if (i == first || offset(i) / width != offset(i - 1) / width) starts.push_back(i);
    }
    while (last + 1 < outcomes.size() && offset(last + 1) / width == offset(last) / width) ++last;
    if (last + 1 < outcomes.size()) starts.push_back(last + 1);
    return starts;
}

bool has_fraction(const Outcome& outcome) {
    return outcome.chance.fraction.has_value();
}

}  // namespace

std::vector<Bin> bins_of(const Page& page, const Odds& odds) {
    const auto& outcomes = odds.outcomes;
    const bool exact = page.format.is_plain_text && std::ranges::any_of(outcomes, has_fraction);
    std::vector<std::size_t> starts =
        bar_starts(odds, chances_of_at_least(odds),
                   exact ? outcomes.size() : std::max<std::size_t>(page.height, 24) - 4);
    starts.push_back(outcomes.size());

    std::vector<Bin> bins;
    std::size_t widest = 0;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        Bin bin{std::to_string(outcomes[starts[i]].value), starts[i], starts[i + 1]};
        if (bin.last > bin.first + 1) {
            const bool endless = odds.tail > 0 && bin.last == outcomes.size();
            bin.label += endless ? "+" : page.tr(" to {}", outcomes[bin.last - 1].value);
        }
        widest = std::max(widest, bin.label.size());
        bins.push_back(std::move(bin));
    }
    for (Bin& bin : bins) bin.label = right_aligned(bin.label, widest);
    return bins;
}

std::vector<Bar> bars_of(const Page& page, const Odds& odds) {
    const std::vector<double> at_least = chances_of_at_least(odds);
    std::vector<Bar> bars;
    for (const auto& [label, first, last] : bins_of(page, odds)) {
        Bar& bar = bars.emplace_back(Bar{label, 0, std::nullopt, at_least[first]});
        for (std::size_t i = first; i < last; ++i) bar.exactly += odds.outcomes[i].chance.probability;
        if (last == first + 1) bar.fraction = odds.outcomes[first].chance.fraction;
    }
    return bars;
}

std::string no_fraction_note(const Page& page) {
    return page.tr("No fraction is given where the explosions could not be followed to an end.");
}

std::vector<std::string> notes_on(const Page& page, const Odds& odds, Precision precision) {
    std::vector notes{page.tr("mean {}, spread (standard deviation) {}", page.decimals(odds.mean),
                              page.decimals(odds.stddev))};
    if (precision == Precision::exact && !std::ranges::all_of(odds.outcomes, has_fraction))
        notes.push_back(no_fraction_note(page));
    return notes;
}

void write_chance(Json& json, const Chance& chance) {
    json.key("probability").value(chance.probability);
    if (chance.fraction) json.key("fraction").value(*chance.fraction);
}

void add_chance(CsvRow& row, const Chance& chance) {
    row.add("probability", chance.probability);
    if (chance.fraction) row.add("fraction", *chance.fraction);
}

void write_odds_members(Json& json, const Odds& odds) {
    json.key("outcomes").objects(odds.outcomes, [&](const Outcome& outcome) {
        json.key("value").value(outcome.value);
        write_chance(json, outcome.chance);
    });
    json.key("mean").value(odds.mean);
    json.key("stddev").value(odds.stddev);
    json.key("tail").value(odds.tail);
}

void write_odds_csv(const Page& page, const Odds& odds, Precision precision) {
    const std::vector<double> at_least = chances_of_at_least(odds);
    for (std::size_t i = 0; i < odds.outcomes.size(); ++i) {
        CsvRow row(page, i == 0);
        row.add("value", odds.outcomes[i].value);
        row.add("probability", odds.outcomes[i].chance.probability);
        row.add("at_least", at_least[i]);
        if (precision == Precision::exact) row.add("fraction", odds.outcomes[i].chance.fraction);
        row.write();
    }
}

}  // namespace rpgtool
