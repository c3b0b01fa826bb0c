#include "page/escape.hpp"
#include "page/writers.hpp"
#include "text/strings.hpp"

// A Document's map, or its charts, as one SVG picture.

namespace rpgtool {
namespace {

/// Whole hundredths of a square keep the file small, and the same on every machine.
long units(double squares) {
    return std::lround(squares * 100);
}

std::string colour(Grey grey) {
    return formatted("#{0:02x}{0:02x}{0:02x}", grey);
}

void write_paths(Buffer& out, const std::vector<Path>& paths) {
    out << " d=\"";
    for (const Path& path : paths) {
        for (char command = 'M'; const Spot spot : path) {
            out << std::exchange(command, ' ') << units(spot.x) << ' ' << units(spot.y);
        }
        out.spill();
    }
    out << "\"/>\n";
}

void write_shape(Buffer& out, const Fill& fill) {
    if (!fill.paths.empty()) write_paths(out << "<path fill=\"" << colour(fill.grey) << '"', fill.paths);
}

void write_shape(Buffer& out, const Stroke& stroke) {
    if (stroke.paths.empty()) return;
    out << "<path stroke=\"" << colour(stroke.grey) << "\" stroke-width=\"" << units(stroke.width) << '"';
    if (stroke.ends == Ends::square) out << R"( stroke-linecap="square" stroke-linejoin="miter")";
    write_paths(out, stroke.paths);
}

void write_shape(Buffer& out, const GridFill& shape) {
    out << "<path fill=\"" << colour(black) << "\" d=\"";
    for (const GridRect& rect : shape.rects) {
        out << 'M' << units(rect.x) << ' ' << units(rect.y) << 'h' << units(rect.width) << 'v'
            << units(rect.height) << 'h' << -units(rect.width) << 'z';
        out.spill();
    }
    out << "\"/>\n";
}

void write_shape(Buffer& out, const Label& label) {
    constexpr auto anchors = spelled("start", "middle", "end");  // In the order of Anchor.
    constexpr double capitals_per_em = 0.72;
    out << formatted("<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\" fill=\"{}\">{}</text>\n",
                     units(label.at.x), units(label.at.y + label.size / 2),
                     units(label.size / capitals_per_em), anchors.at(static_cast<std::size_t>(label.anchor)),
                     colour(label.grey), xml_escaped(label.text));
}

constexpr int row_height = 18;
constexpr int letter_width = 7;
constexpr int column_width = 72;
constexpr int bar_room = 260;
constexpr int chart_margin = 20;

constexpr std::string_view as_figure = R"(text-anchor="end")";
constexpr std::string_view as_heading = R"(text-anchor="end" fill="#666")";
constexpr std::string_view as_label = R"(text-anchor="end" font-weight="bold")";
constexpr auto colours = spelled("#3b6ea5", "#d1803a", "#4f9d69", "#a5506b", "#7a68b0", "#8a8a3c");

struct ChartSize {
    int labels = 0;  ///< Where each column ends.
    int exactly = 0;
    int at_least = 0;
    int width = 0;
    int height = 0;
    double tallest = 1e-300;
};

int width_of(const std::string& text) {
    return static_cast<int>(display_width(text)) * letter_width;
}

/// Writes from the top of a picture down.
struct ChartPen {
    const Page& page;
    int y = 2 * row_height - 6;

    void text(int x, std::string_view style, std::string_view content) const {
        page.out << formatted("<text x=\"{}\" y=\"{}\" {}>{}</text>\n", x, y, style,
                              xml_escaped(trimmed(content)));
    }
    void title(std::string_view content) {
        text(chart_margin, R"(font-size="16" font-weight="bold")", content);
        y += row_height + 6;
    }
    void bar(int x, double length, std::string_view colour, std::string_view tip) const {
        page.out << formatted(
            "<rect x=\"{}\" y=\"{}\" width=\"{:.1f}\" height=\"14\" fill=\"{}\"><title>{}</title></rect>\n",
            x, y - 11, length, colour, xml_escaped(tip));
    }
    void notes(const std::vector<std::string>& lines) {
        y += 6;
        for (const std::string& note : lines) {
            y += row_height;
            text(chart_margin, R"(fill="#444")", note);
        }
    }
};

void open_picture(const Page& page, int width, int height) {
    page.out << formatted(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
        "font-family=\"sans-serif\" font-size=\"12\">\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
        width, height);
}

/// What the title and the notes need.
int width_of(const std::string& title, const std::vector<std::string>& notes) {
    int width = width_of(title) * 4 / 3;
    for (const std::string& note : notes) width = std::max(width, width_of(note));
    return width + 2 * chart_margin;
}

/// All charts share one size and scale, so that they can be compared.
ChartSize size_of(std::span<const Chart> charts) {
    ChartSize size;

    for (const Chart& chart : charts) {
        for (const Bar& bar : chart.bars) {
            size.labels = std::max(size.labels, chart_margin + width_of(bar.label));
            size.tallest = std::max(size.tallest, bar.exactly);
        }
        size.width = std::max(size.width, width_of(chart.title, chart.notes));
        size.height =
            std::max(size.height, static_cast<int>(chart.bars.size() + chart.notes.size() + 5) * row_height);
    }
    size.exactly = size.labels + column_width;
    size.at_least = size.exactly + (charts.front().bars.front().at_least ? column_width : 0);
    size.width = std::max(size.width, size.at_least + bar_room + 2 * chart_margin);
    return size;
}

void write_chart(const Page& page, const Chart& chart, const ChartSize& size) {
    ChartPen pen{page};
    pen.title(chart.title);
    pen.text(size.exactly, as_heading, page.tr("exactly"));
    if (chart.bars.front().at_least) pen.text(size.at_least, as_heading, page.tr("at least"));
    for (const Bar& bar : chart.bars) {
        pen.y += row_height;
        pen.text(size.labels, as_label, bar.label);
        pen.text(size.exactly, as_figure, page.percent(bar.exactly));
        if (bar.at_least) pen.text(size.at_least, as_figure, page.percent(*bar.at_least));
        pen.bar(size.at_least + 12, bar_room * bar.exactly / size.tallest, colours.front(),
                bar.fraction.value_or(formatted("{}", bar.exactly)));
    }
    pen.notes(chart.notes);
}

/// As one picture, on one scale.
void write_svg_charts(const Page& page, std::span<const Chart> charts) {
    const ChartSize size = size_of(charts);
    const int count = static_cast<int>(charts.size());
    const int across = std::min(count, 4);
    open_picture(page, across * size.width, (count + across - 1) / across * size.height);
    for (int i = 0; const Chart& chart : charts) {
        page.out << formatted("<g transform=\"translate({} {})\">\n", i % across * size.width,
                              i / across * size.height);
        write_chart(page, chart, size);
        page.out << "</g>\n";
        ++i;
    }
    page.out << "</svg>\n";
}

void write_svg_bars(const Page& page, const BarTable& bars) {
    const int columns = static_cast<int>(bars.columns.size());
    const int room = std::max(bar_room / 2, bar_room / columns);
    const int step = column_width + 12 + room;
    int labels = chart_margin + width_of(bars.corner);
    for (const std::string& each : bars.labels) labels = std::max(labels, chart_margin + width_of(each));
    open_picture(page, std::max(labels + columns * step + chart_margin, width_of(bars.title, bars.notes)),
                 static_cast<int>(bars.labels.size() + bars.notes.size() + 5) * row_height);

    ChartPen pen{page};
    pen.title(bars.title);
    pen.text(labels, as_heading, bars.corner);
    for (int x = labels + chart_margin; const BarTable::Column& column : bars.columns) {
        pen.text(x, R"(fill="#666")",
                 shortened(column.heading, static_cast<std::size_t>((step - chart_margin) / letter_width)));
        x += step;
    }
    for (std::size_t row = 0; row < bars.labels.size(); ++row) {
        pen.y += row_height;
        pen.text(labels, as_label, bars.labels[row]);
        for (std::size_t column = 0; column < bars.columns.size(); ++column) {
            const BarTable::Cell& cell = bars.columns[column].cells[row];
            if (cell.figure.empty()) continue;
            const int x = labels + column_width + static_cast<int>(column) * step;
            pen.text(x, as_figure, cell.figure);
            pen.bar(x + 12, room * cell.length, colours.at(column % colours.size()),
                    cell.fraction.empty() ? cell.figure : cell.fraction);
        }
        page.out.spill();
    }
    pen.notes(bars.notes);
    page.out << "</svg>\n";
}

}  // namespace

void write_svg_drawing(Buffer& out, const Drawing& drawing, std::optional<int> grid_px) {
    out << "<svg";
    if (grid_px) {
        out << formatted(R"( xmlns="http://www.w3.org/2000/svg" width="{}" height="{}")",
                         drawing.width * *grid_px, drawing.height * *grid_px);
    }
    out << formatted(R"( viewBox="0 0 {0} {1}" fill="none" stroke-linecap="round" stroke-linejoin="round" )"
                     R"(font-family="'DejaVu Serif', 'Times New Roman', serif" font-weight="bold">)"
                     "\n<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
                     units(drawing.width), units(drawing.height), xml_escaped(drawing.title));
    for (const auto& shape : drawing.shapes) {
        std::visit([&](const auto& each) { write_shape(out, each); }, shape);
    }
    out << "</svg>\n";
}

void write_svg(const Page& page, const Document& document) {
    for (const Figure& figure : document.all<Figure>())
        write_svg_drawing(page.out, figure.drawing(), figure.grid_px);
    if (const std::vector<Chart> charts = document.all<Chart>(); !charts.empty())
        write_svg_charts(page, charts);
    for (const BarTable& bars : document.all<BarTable>()) write_svg_bars(page, bars);
}

}  // namespace rpgtool
