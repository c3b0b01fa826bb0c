#pragma once

#include "page/page.hpp"

// How each format writes a Document. Only their table, and the formats that hold a picture, call these.

namespace rpgtool {

void write_plain_text(const Page& page, const Document& document);
void write_markdown(const Page& page, const Document& document);
void write_html(const Page& page, const Document& document);
void end_html(const Page& page);
void write_svg(const Page& page, const Document& document);
void write_png(const Page& page, const Document& document);
void write_uvtt(const Page& page, const Document& document);

/// Without `grid_px`, the picture takes the size of its place in a page.
void write_svg_drawing(Buffer& out, const Drawing& drawing, std::optional<int> grid_px);
/// The bytes of a PNG file.
std::string png_of(const Drawing& drawing, int grid_px);

}  // namespace rpgtool
