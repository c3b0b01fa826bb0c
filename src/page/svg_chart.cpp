#include <algorithm>

#include "page/escape.hpp"
#include "page/numbers.hpp"
#include "page/svg.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// Charts of odds as SVG.

namespace rpgtool {
namespace {

constexpr int row_height = 18;
constexpr int letter_width = 7;
constexpr int column_width = 72;
constexpr int bar_room = 260;
constexpr int margin = 20;

struct ChartSize {
    int labels = 0;  ///< Where each column ends.
    int exactly = 0;
    int at_least = 0;
    int width = 0;
    int height = 0;
    double tallest = 1e-300;
};

/// All charts share one size and scale, so that they can be compared.
ChartSize size_of(std::span<const Chart> charts) {
    ChartSize size;
    const auto width_of = [](const std::string& text) {
        return static_cast<int>(display_width(text)) * letter_width;
    };
    for (const Chart& chart : charts) {
        for (const Bar& bar : chart.bars) {
            size.labels = std::max(size.labels, margin + width_of(bar.label));
            size.tallest = std::max(size.tallest, bar.exactly);
        }
        for (const std::string& note : chart.notes) {
            size.width = std::max(size.width, width_of(note) + 2 * margin);
        }
        size.width = std::max(size.width, width_of(chart.title) * 4 / 3 + 2 * margin);
        size.height =
            std::max(size.height, static_cast<int>(chart.bars.size() + chart.notes.size() + 5) * row_height);
    }
    size.exactly = size.labels + column_width;
    size.at_least = size.exactly + (charts.front().bars.front().at_least ? column_width : 0);
    size.width = std::max(size.width, size.at_least + bar_room + 2 * margin);
    return size;
}

void write_chart(const Page& page, const Chart& chart, const ChartSize& size) {
    int y = 2 * row_height - 6;
    const auto text = [&](int x, std::string_view style, std::string_view content) {
        page.out << formatted("<text x=\"{}\" y=\"{}\" {}>{}</text>\n", x, y, style,
                              xml_escaped(trimmed(content)));
    };
    constexpr std::string_view figure = R"(text-anchor="end")";
    constexpr std::string_view heading = R"(text-anchor="end" fill="#666")";
    text(margin, R"(font-size="16" font-weight="bold")", chart.title);
    y += row_height + 6;
    text(size.exactly, heading, page.tr("exactly"));
    if (chart.bars.front().at_least) text(size.at_least, heading, page.tr("at least"));
    for (const Bar& bar : chart.bars) {
        y += row_height;
        text(size.labels, R"(text-anchor="end" font-weight="bold")", bar.label);
        text(size.exactly, figure, percent(bar.exactly));
        if (bar.at_least) text(size.at_least, figure, percent(*bar.at_least));
        page.out << formatted(
            "<rect x=\"{}\" y=\"{}\" width=\"{:.1f}\" height=\"14\" "
            "fill=\"#3b6ea5\"><title>{}</title></rect>\n",
            size.at_least + 12, y - 11, bar_room * bar.exactly / size.tallest,
            bar.fraction.value_or(formatted("{}", bar.exactly)));
    }
    y += 6;
    for (const std::string& note : chart.notes) {
        y += row_height;
        text(margin, R"(fill="#444")", note);
    }
}

}  // namespace

void write_svg_charts(const Page& page, std::span<const Chart> charts) {
    const ChartSize size = size_of(charts);
    const int count = static_cast<int>(charts.size());
    const int across = std::min(count, 4);
    page.out << formatted(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
        "font-family=\"sans-serif\" font-size=\"12\">\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
        across * size.width, (count + across - 1) / across * size.height);
    for (int i = 0; const Chart& chart : charts) {
        page.out << formatted("<g transform=\"translate({} {})\">\n", i % across * size.width,
                              i / across * size.height);
        write_chart(page, chart, size);
        page.out << "</g>\n";
        ++i;
    }
    page.out << "</svg>\n";
}

}  // namespace rpgtool
