#include <cmath>
#include <utility>

#include "messages/names.hpp"
#include "page/escape.hpp"
#include "page/svg.hpp"
#include "text/format.hpp"

// A Drawing as SVG.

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
    out << "<path fill=\"" << colour(shape.grey) << "\" d=\"";
    for (const GridRect& rect : shape.rects) {
        out << 'M' << units(rect.x) << ' ' << units(rect.y) << 'h' << units(rect.width) << 'v'
            << units(rect.height) << 'h' << -units(rect.width) << 'z';
        out.spill();
    }
    out << "\"/>\n";
}

std::string_view anchor_name(Anchor anchor) {
    if (anchor == Anchor::start) return "start";
    return anchor == Anchor::middle ? "middle" : "end";
}

void write_shape(Buffer& out, const Label& label) {
    constexpr double capitals_per_em = 0.72;
    out << formatted("<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\" fill=\"{}\">{}</text>\n",
                     units(label.at.x), units(label.at.y + label.size / 2),
                     units(label.size / capitals_per_em), anchor_name(label.anchor), colour(label.grey),
                     xml_escaped(label.text));
}

}  // namespace

void write_svg(Buffer& out, const Drawing& drawing, std::optional<int> grid_px) {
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

}  // namespace rpgtool
