#include "render/attrs.hpp"

#include "render/chance.hpp"

// Attributes, and the odds of their methods: a chart for one, or a table of several.

namespace rpgtool {
namespace {

/// An object with a member for each name.
template <class Values>
void write_named(Json& json, const std::vector<std::string>& names, const Values& values) {
    json.object([&] {
        for (std::size_t i = 0; i < names.size(); ++i) json.named(names[i]).value(values[i]);
    });
}

Line line_of(const Page& page, const AttributeSystem& system, const Scores& scores) {
    Line line;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        line.add(i > 0 ? "  " : "").add(AttributeLabel{system.names[i]}(page.language)).add(" ");
        line.add(std::to_string(scores[i]), Ink::strong);
    }
    if (system.is_valid(scores)) return line;
    const std::string fault =
        sum_of(scores) == system.total
            ? page.tr("(not valid: outside {} to {})", system.min, system.max)
            : page.tr("(not valid: the sum is {}, not {})", sum_of(scores), system.total);
    return line.add("  ").add(fault, Ink::warm);
}

void write_row(const Page& page, const AttributeRoller& roller, const Scores& scores,
               const Provenance& provenance) {
    CsvRow row(page, provenance.first);
    row.add("method", roller.method());
    for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(roller.system().names[i], scores[i]);
    row.add("total", sum_of(scores));
    row.add("valid", roller.system().is_valid(scores));
    add_provenance(row, provenance);
    row.write();
}

std::string label_of(const Page& page, const std::string& name) {
    return printable(AttributeLabel{name}(page.language));
}

std::string labels_of(const Page& page, const AttributeSystem& system) {
    return joined(system.names, " ", [&](const std::string& name) { return label_of(page, name); });
}

/// The characters that get a row: all, or else the likeliest under any of the methods, in ascending order.
std::vector<Scores> rows_of(const AttributeSystem& system, std::span<const MethodOdds> methods) {
    constexpr std::size_t most_rows = 40;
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
            Bar& bar = bars[static_cast<std::size_t>(row - rows.begin())];
            bar.exactly = chance.probability;
            bar.fraction = chance.fraction;
        } else {
            others.exactly += chance.probability;
        }
    }
    if (others.exactly > 0) bars.push_back(others);
    return bars;
}

Chart chart_of(const Page& page, const AttributeSystem& system, const MethodOdds& each,
               const std::vector<Scores>& rows) {
    Chart chart{formatted("{}: {}", name_of(each.method), labels_of(page, system)),
                bars_of(page, each.odds, rows),
                {}};
    const auto figure = [&](double value) { return page.decimals(value); };
    chart.notes.push_back(page.tr("means {}; spreads {}", joined(each.odds.means, " ", figure),
                                  joined(each.odds.stddevs, " ", figure)));
    chart.notes.push_back(page.tr("valid {}; mean gap from highest to lowest {}",
                                  page.percent(each.odds.valid.probability),
                                  page.decimals(each.odds.mean_gap)));
    return chart;
}

void add_verdict(const Page& page, const AttributeSystem& system, std::span<const MethodOdds> methods,
                 std::vector<Part>& parts) {
    constexpr double least_favour = 0.005;  // The means are shown to two places.
    parts.emplace_back(Line());
    parts.emplace_back(
        Line(page.tr("Gap is a character's highest attribute less the lowest: small means balanced.")));
    std::map<double, std::vector<std::string_view>> by_gap;
    for (const MethodOdds& each : methods) {
        if (each.odds.valid.probability == 1) {
            by_gap[std::round(each.odds.mean_gap * 1e9)].push_back(name_of(each.method));
        }
        const auto [lowest, highest] = std::ranges::minmax_element(each.odds.means);
        if (*highest - *lowest > least_favour) {
            const std::string& favoured =
                system.names[static_cast<std::size_t>(highest - each.odds.means.begin())];
            parts.emplace_back(
                Line(page.tr("{} favours {}.", name_of(each.method), label_of(page, favoured))));
        }
    }
    if (by_gap.empty()) return;
    parts.emplace_back(Line(page.tr("Most balanced: {}.", joined(by_gap.begin()->second)), Ink::strong));
}

void write_side_by_side(const Page& page, const AttributeSystem& system,
                        std::span<const MethodOdds> methods) {
    const std::vector<Scores> rows = rows_of(system, methods);
    std::vector<std::vector<std::string>> table{{""}};
    for (const Scores& scores : rows) table.push_back({joined(scores, " ")});
    table.push_back({page.tr("others")});
    for (const MethodOdds& each : methods) {
        table[0].emplace_back(name_of(each.method));
        std::vector<Bar> bars = bars_of(page, each.odds, rows);
        bars.resize(rows.size() + 1);
        for (std::size_t i = 0; i < bars.size(); ++i) {
            table[i + 1].push_back(
                bars[i].fraction.value_or(bars[i].exactly == 0 ? "·" : page.percent(bars[i].exactly)));
        }
    }
    const auto add_row = [&](const std::string& label, const auto& figure) {
        auto& row = table.emplace_back(1, label);
        for (const MethodOdds& each : methods) row.push_back(page.decimals(figure(each.odds)));
    };
    table.emplace_back();
    table.push_back({page.tr("Means")});
    for (std::size_t i = 0; i < system.names.size(); ++i) {
        add_row(label_of(page, system.names[i]), [&](const AttributeOdds& odds) { return odds.means[i]; });
    }
    add_row(page.tr("Gap"), [](const AttributeOdds& odds) { return odds.mean_gap; });
    std::vector<Part> parts{Line(labels_of(page, system), Ink::strong), TextTable{std::move(table), 1}};
    add_verdict(page, system, methods, parts);
    page.write(std::move(parts));
}

void write_json(Json& json, const AttributeSystem& system, const MethodOdds& each) {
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
}

void write_csv(const Page& page, const AttributeSystem& system, std::span<const MethodOdds> methods) {
    bool first = true;
    for (const MethodOdds& each : methods) {
        for (const auto& [scores, chance] : each.odds.outcomes) {
            CsvRow row(page, std::exchange(first, false));
            row.add("method", each.method);
            for (std::size_t i = 0; i < scores.size(); ++i) row.add_named(system.names[i], scores[i]);
            add_chance(row, chance);
            row.write();
        }
    }
}

}  // namespace

[[gnu::flatten]] void AttributeWriter::write_record(Json& json, const Scores& scores,
                                                    const Provenance& provenance) const {
    json.key("method").value(method_);
    json.key("attributes").object([&] {
        for (std::size_t i = 0; i < keys_.size(); ++i) json.key(keys_[i]).value(scores[i]);
    });
    json.key("total").value(sum_of(scores));
    json.key("valid").value(roller_.system().is_valid(scores));
    write_provenance(json, provenance);
}

void AttributeWriter::write(const Page& page, const Scores& scores, const Provenance& provenance) const {
    const auto values = [&] {
        for (std::size_t i = 0; i < scores.size(); ++i)
            page.out << scores[i] << (i + 1 < scores.size() ? ' ' : '\n');
    };
    page.offer({
        .text = [&] { page.write(line_of(page, roller_.system(), scores)); },
        .json = [&](Json& json) { write_record(json, scores, provenance); },
        .rows = [&] { write_row(page, roller_, scores, provenance); },
        .values = values,
    });
}

void write_attribute_odds(const Page& page, const AttributeSystem& system,
                          std::span<const MethodOdds> methods) {
    // JSON has a record for each method, and the other formats show them together.
    for (const MethodOdds& each : methods)
        page.offer({.json = [&](Json& json) { write_json(json, system, each); }});
    const auto charts = [&] {
        const std::vector<Scores> rows = rows_of(system, methods);
        std::vector<Part> parts;
        for (const MethodOdds& each : methods) parts.emplace_back(chart_of(page, system, each, rows));
        page.write(std::move(parts));
    };
    page.offer({
        .text = [&] { methods.size() > 1 ? write_side_by_side(page, system, methods) : charts(); },
        .chart = charts,
        .rows = [&] { write_csv(page, system, methods); },
    });
}

}  // namespace rpgtool
