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

}  // namespace

Chart chart_of(const Page& page, std::string title, const Odds& odds, Precision precision) {
    const auto& outcomes = odds.outcomes;
    const std::vector<double> at_least = chances_of_at_least(odds);
    const auto has_fraction = [](const Outcome& outcome) { return outcome.chance.fraction.has_value(); };
    const bool exact = page.medium() == Medium::terminal && std::ranges::any_of(outcomes, has_fraction);
    std::vector<std::size_t> starts =
        bar_starts(odds, at_least, exact ? outcomes.size() : std::max<std::size_t>(page.height, 24) - 4);
    starts.push_back(outcomes.size());

    Chart chart{
        std::move(title),
        {},
        {page.tr("mean {}, spread (standard deviation) {}", decimals(odds.mean), decimals(odds.stddev))}};
    if (precision == Precision::exact && !std::ranges::all_of(outcomes, has_fraction)) {
        chart.notes.push_back(
            page.tr("No fraction is given where the explosions could not be followed to an end."));
    }
    std::size_t widest = 0;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        const Outcome& low = outcomes[starts[i]];
        Bar bar{std::to_string(low.value), low.chance.probability, low.chance.fraction, at_least[starts[i]]};
        if (starts[i + 1] > starts[i] + 1) {
            const bool endless = odds.tail > 0 && i + 2 == starts.size();
            bar.label += endless ? "+" : page.tr(" to {}", outcomes[starts[i + 1] - 1].value);
            bar.fraction.reset();
            for (std::size_t j = starts[i] + 1; j < starts[i + 1]; ++j) {
                bar.exactly += outcomes[j].chance.probability;
            }
        }
        widest = std::max(widest, bar.label.size());
        chart.bars.push_back(std::move(bar));
    }
    for (Bar& bar : chart.bars) bar.label = right_aligned(bar.label, widest);
    return chart;
}

void write_chance(Json& json, const Chance& chance) {
    json.key("probability").value(chance.probability);
    if (chance.fraction) json.key("fraction").value(*chance.fraction);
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
