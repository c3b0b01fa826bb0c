#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "render/attrs.hpp"
#include "render/odds.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t most_rows = 40;

std::string label_of(const Page& page, const std::string& name) {
    return printable(AttributeLabel{name}(page.language));
}

std::string labels_of(const Page& page, const AttributeSystem& system) {
    return joined(system.names, " ", [&](const std::string& name) { return label_of(page, name); });
}

/// The characters that get a row: all, or else the likeliest under any of the methods, in ascending order.
std::vector<Scores> rows_of(const AttributeSystem& system, std::span<const MethodOdds> methods) {
    std::map<Scores, double> likelihood;
    for (const MethodOdds& each : methods) {
        for (const auto& [scores, chance] : each.odds.outcomes) {
            if (methods.size() == 1 || system.is_valid(scores)) likelihood[scores] += chance.probability;
        }
    }
    std::vector<std::pair<double, const Scores*>> ranked;
    ranked.reserve(likelihood.size());
    for (const auto& [scores, chance] : likelihood) ranked.emplace_back(-chance, &scores);
    std::ranges::stable_sort(ranked, {}, &std::pair<double, const Scores*>::first);
    const bool exact = methods.front().odds.valid.fraction.has_value();
    std::vector<Scores> rows;
    for (const auto& [chance, scores] : ranked) {
        if (exact || rows.size() < most_rows) rows.push_back(*scores);
    }
    std::ranges::sort(rows);
    return rows;
}

/// A bar for each row, and one for all other characters if there are any.
std::vector<Bar> bars_of(const Page& page, const AttributeOdds& odds, const std::vector<Scores>& rows) {
    std::vector<Bar> bars;
    bars.reserve(rows.size() + 1);
    for (const Scores& scores : rows) bars.push_back({joined(scores, " ")});
    Bar others{page.tr("others")};
    for (const auto& [scores, chance] : odds.outcomes) {
        const auto row = std::ranges::lower_bound(rows, scores);
        if (row != rows.end() && *row == scores) {
            bars[static_cast<std::size_t>(row - rows.begin())].exactly = chance;
        } else {
            others.exactly.probability += chance.probability;
        }
    }
    if (others.exactly.probability > 0) bars.push_back(others);
    return bars;
}

Chart chart_of(const Page& page, const AttributeSystem& system, const MethodOdds& each,
               const std::vector<Scores>& rows) {
    Chart chart{formatted("{}: {}", name_of(each.method), labels_of(page, system)),
                bars_of(page, each.odds, rows),
                {}};
    chart.notes.push_back(page.tr("means {}; spreads {}", joined(each.odds.means, " ", decimals),
                                  joined(each.odds.stddevs, " ", decimals)));
    chart.notes.push_back(page.tr("valid {}; mean gap from highest to lowest {:.2f}",
                                  percent(each.odds.valid.probability), each.odds.mean_gap));
    return chart;
}

void write_verdict(const Page& page, const AttributeSystem& system, std::span<const MethodOdds> methods) {
    page.out << '\n'
             << page.tr("Gap is a character's highest attribute less the lowest: small means balanced.\n");
    std::map<double, std::vector<std::string_view>> by_gap;
    for (const MethodOdds& each : methods) {
        if (each.odds.valid.probability == 1) {
            by_gap[std::round(each.odds.mean_gap * 1e9)].push_back(name_of(each.method));
        }
        const auto [lowest, highest] = std::ranges::minmax_element(each.odds.means);
        if (*highest - *lowest > 0.005) {
            page.out << page.tr(
                "{} favours {}.\n", name_of(each.method),
                label_of(page, system.names[static_cast<std::size_t>(highest - each.odds.means.begin())]));
        }
    }
    if (by_gap.empty()) return;
    page.out << page.inked(Ink::strong, page.tr("Most balanced: {}.", joined(by_gap.begin()->second)))
             << '\n';
}

void write_side_by_side(const Page& page, const AttributeSystem& system,
                        std::span<const MethodOdds> methods) {
    const std::vector<Scores> rows = rows_of(system, methods);
    TextTable table{{""}};
    for (const Scores& scores : rows) table.push_back({joined(scores, " ")});
    table.push_back({page.tr("others")});
    for (const MethodOdds& each : methods) {
        table[0].emplace_back(name_of(each.method));
        std::vector<Bar> bars = bars_of(page, each.odds, rows);
        bars.resize(rows.size() + 1);
        for (std::size_t i = 0; i < bars.size(); ++i) {
            const Chance& chance = bars[i].exactly;
            table[i + 1].push_back(
                chance.fraction.value_or(chance.probability == 0 ? "·" : percent(chance.probability)));
        }
    }
    const auto add_row = [&](const std::string& label, const auto& figure) {
        auto& row = table.emplace_back(1, label);
        for (const MethodOdds& each : methods) row.push_back(decimals(figure(each.odds)));
    };
    table.emplace_back();
    table.push_back({page.tr("Means")});
    for (std::size_t i = 0; i < system.names.size(); ++i) {
        add_row(label_of(page, system.names[i]), [&](const AttributeOdds& odds) { return odds.means[i]; });
    }
    add_row(page.tr("Gap"), [](const AttributeOdds& odds) { return odds.mean_gap; });
    page.out << page.inked(Ink::strong, labels_of(page, system)) << '\n';
    write_text_table(page, table, 1);
    write_verdict(page, system, methods);
}

void write_json(Buffer& out, const AttributeSystem& system, const MethodOdds& each) {
    write_json_line(out, [&](Json& json) {
        json.key("method").value(each.method);
        json.key("outcomes").objects(each.odds.outcomes, [&](const AttributeOutcome& outcome) {
            write_named(json.key("attributes"), system.names, outcome.scores);
            write_chance(json, outcome.chance);
        });
        write_named(json.key("mean"), system.names, each.odds.means);
        write_named(json.key("stddev"), system.names, each.odds.stddevs);
        json.key("valid").value(each.odds.valid.probability);
        json.key("mean_gap").value(each.odds.mean_gap);
        json.key("tail").value(0);
    });
}

void write_csv(Buffer& out, const AttributeSystem& system, std::span<const MethodOdds> methods) {
    bool first = true;
    for (const MethodOdds& each : methods) {
        for (const auto& [scores, chance] : each.odds.outcomes) {
            CsvRow row(std::exchange(first, false));
            row.add("method", each.method);
            for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(system.names[i], scores[i]);
            row.add("probability", chance.probability);
            if (chance.fraction) row.add("fraction", chance.fraction);
            row.write(out);
        }
    }
}

}  // namespace

void write_attribute_odds(const Page& page, const AttributeSystem& system,
                          std::span<const MethodOdds> methods) {
    if (page.format == Format::json) {
        for (const MethodOdds& each : methods) write_json(page.out, system, each);
    } else if (page.format == Format::csv) {
        write_csv(page.out, system, methods);
    } else if (page.format == Format::text && methods.size() > 1) {
        write_side_by_side(page, system, methods);
    } else {
        const std::vector<Scores> rows = rows_of(system, methods);
        std::vector<Chart> charts;
        for (const MethodOdds& each : methods) charts.push_back(chart_of(page, system, each, rows));
        write_charts(page, charts);
    }
}

}  // namespace rpgtool
