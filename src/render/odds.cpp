#include "render/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// Summed from the top, so that tiny chances keep their digits.
std::vector<double> chances_of_at_least(const Odds& odds) {
    std::vector<double> sums(odds.outcomes.size());
    double sum = 0;
    for (std::size_t i = sums.size(); i-- > 0;) {
        sums[i] = std::min(1.0, sum += odds.outcomes[i].chance.probability);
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

std::string bar_of(double length) {
    constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto size = static_cast<std::size_t>(std::lround(length * 8));
    return repeated("█", size / 8).append(eighths.at(size % 8));
}

std::vector<std::string> lines_of(const TextTable& table, std::size_t gap) {
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::vector<std::string> lines;
    for (const auto& row : table) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += i > 0 ? right_aligned(row[i], widths[i] + gap)
                          : padded(row[i], row.size() > 1 ? widths[i] : 0);
        }
    }
    return lines;
}

void write_text_chart(const Page& page, const Chart& chart) {
    const bool cumulative = chart.bars.front().at_least.has_value();
    const bool fractions =
        std::ranges::any_of(chart.bars, [](const Bar& bar) { return bar.exactly.fraction.has_value(); });
    TextTable table{{"", page.tr("exactly")}};
    if (cumulative) table[0].push_back(page.tr("at least"));
    if (fractions) table[0].push_back(page.tr("fraction"));
    double tallest = 0;
    for (const Bar& bar : chart.bars) {
        auto& row = table.emplace_back(std::vector{printable(bar.label), percent(bar.exactly.probability)});
        if (cumulative) row.push_back(percent(bar.at_least.value_or(0)));
        if (fractions) row.push_back(bar.exactly.fraction.value_or(""));
        tallest = std::max(tallest, bar.exactly.probability);
    }
    const std::vector<std::string> lines = lines_of(table, 2);
    const double room = std::clamp(
        static_cast<double>(page.width) - static_cast<double>(display_width(lines[0])) - 3, 10.0, 50.0);
    page.out << page.inked(Ink::strong, printable(chart.title)) << '\n'
             << page.inked(Ink::faint, lines[0]) << '\n';
    for (std::size_t i = 0; i < chart.bars.size(); ++i) {
        const std::string bar = bar_of(tallest > 0 ? room * chart.bars[i].exactly.probability / tallest : 0);
        page.out << lines[i + 1] << (bar.empty() ? "" : "  " + page.inked(Ink::cool, bar)) << '\n';
        page.out.spill();
    }
    for (const std::string& note : chart.notes) page.out << printable(note) << '\n';
}

}  // namespace

std::string percent(double probability) {
    if (probability > 0 && probability < 0.00005) return "<0.01%";
    if (probability < 1 && probability >= 0.99995) return ">99.99%";
    return formatted("{:.2f}%", probability * 100);
}

std::string decimals(double value) {
    return formatted("{:.2f}", std::abs(value) < 0.005 ? 0 : value);
}

Chart chart_of(const Page& page, std::string title, const Odds& odds, Precision precision) {
    const auto& outcomes = odds.outcomes;
    const std::vector<double> at_least = chances_of_at_least(odds);
    const auto has_fraction = [](const Outcome& outcome) { return outcome.chance.fraction.has_value(); };
    const bool exact = page.format == Format::text && std::ranges::any_of(outcomes, has_fraction);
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
        Bar bar{std::to_string(low.value), low.chance, at_least[starts[i]]};
        if (starts[i + 1] > starts[i] + 1) {
            const bool endless = odds.tail > 0 && i + 2 == starts.size();
            bar.label += endless ? "+" : page.tr(" to {}", outcomes[starts[i + 1] - 1].value);
            bar.exactly.fraction.reset();
            for (std::size_t j = starts[i] + 1; j < starts[i + 1]; ++j) {
                bar.exactly.probability += outcomes[j].chance.probability;
            }
        }
        widest = std::max(widest, bar.label.size());
        chart.bars.push_back(std::move(bar));
    }
    for (Bar& bar : chart.bars) bar.label = right_aligned(bar.label, widest);
    return chart;
}

void write_charts(const Page& page, std::span<const Chart> charts) {
    if (page.format == Format::svg) return write_svg_charts(page, charts);
    for (const Chart& chart : charts) write_text_chart(page, chart);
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

void write_odds_csv(Buffer& out, const Odds& odds, Precision precision) {
    const std::vector<double> at_least = chances_of_at_least(odds);
    for (std::size_t i = 0; i < odds.outcomes.size(); ++i) {
        CsvRow row(i == 0);
        row.add("value", odds.outcomes[i].value);
        row.add("probability", odds.outcomes[i].chance.probability);
        row.add("at_least", at_least[i]);
        if (precision == Precision::exact) row.add("fraction", odds.outcomes[i].chance.fraction);
        row.write(out);
    }
}

void write_text_table(const Page& page, const TextTable& table, std::size_t gap) {
    bool header = true;
    for (const std::string& line : lines_of(table, gap)) {
        page.out << (std::exchange(header, false) ? page.inked(Ink::faint, line) : line) << '\n';
    }
}

}  // namespace rpgtool
