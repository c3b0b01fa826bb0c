#include "page/numbers.hpp"

#include <cmath>

#include "messages/phrase.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::string_view decimal_mark(Language language) {
    return phrase_in("decimal mark", ".")(language);
}

std::string with_decimal_mark(std::string_view number, Language language) {
    return replaced(number, ".", decimal_mark(language));
}

std::string percent(double probability, Language language) {
    std::string text = formatted("{:.2f}%", probability * 100);
    if (probability > 0 && probability < 0.00005) text = "<0.01%";
    if (probability < 1 && probability >= 0.99995) text = ">99.99%";
    return with_decimal_mark(text, language);
}

std::string decimals(double value, Language language) {
    constexpr double largest_with_places = 1e13;  // A double has no hundredths beyond this.
    if (std::abs(value) >= largest_with_places)
        return with_decimal_mark(formatted("{:.14e}", value), language);
    return with_decimal_mark(formatted("{:.2f}", std::abs(value) < 0.005 ? 0 : value), language);
}

TextTable table_of(const Chart& chart, Language language) {
    const bool cumulative = chart.bars.front().at_least.has_value();
    const bool fractions =
        std::ranges::any_of(chart.bars, [](const Bar& bar) { return bar.fraction.has_value(); });
    TextTable table;
    table.rows.push_back({"", say("exactly")(language)});
    if (cumulative) table.rows[0].push_back(say("at least")(language));
    if (fractions) table.rows[0].push_back(say("fraction")(language));
    for (const Bar& bar : chart.bars) {
        auto& row =
            table.rows.emplace_back(std::vector{printable(bar.label), percent(bar.exactly, language)});
        if (cumulative) row.push_back(percent(bar.at_least.value_or(0), language));
        if (fractions) row.push_back(bar.fraction.value_or(""));
    }
    return table;
}

TextTable table_of(const BarTable& bars) {
    TextTable table{{{bars.corner}}};
    for (const std::string& label : bars.labels) table.rows.push_back({label});
    for (const BarTable::Column& column : bars.columns) {
        table.rows.front().push_back(column.heading);
        for (std::size_t i = 0; i < column.cells.size(); ++i)
            table.rows[i + 1].push_back(column.cells[i].figure);
    }
    return table;
}

std::vector<std::string> lines_of(const TextTable& table) {
    std::vector<std::size_t> widths;
    for (const auto& row : table.rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::vector<std::string> lines;
    for (const auto& row : table.rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += i > 0 ? right_aligned(row[i], widths[i] + table.gap)
                          : padded(row[i], row.size() > 1 ? widths[i] : 0);
        }
    }
    return lines;
}

}  // namespace rpgtool
