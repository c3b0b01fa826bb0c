#include "page/svg.hpp"

// A Document's map, or its charts, as one SVG picture.

namespace rpgtool {
namespace to_svg {

void write(const Page& page, const Document& document) {
    for (const Figure& figure : document.all<Figure>()) write_svg(page.out, figure.drawing(), figure.grid_px);
    if (const std::vector<Chart> charts = document.all<Chart>(); !charts.empty())
        write_svg_charts(page, charts);
    for (const BarTable& bars : document.all<BarTable>()) write_svg_bars(page, bars);
}

constexpr auto extensions = spelled(".svg");

}  // namespace to_svg

extern const OutputFormat svg_format{.id = Format::svg,
                                     .name = "svg",
                                     .extensions = to_svg::extensions,
                                     .takes = {OutputKind::chart, OutputKind::map},
                                     .write = to_svg::write,
                                     .holds_one_map = true};

}  // namespace rpgtool
