#include "page/png.hpp"

#include <algorithm>

#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_gray.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>
#include <png.h>

#include "page/lettering.hpp"
#include "page/page.hpp"

// A Document's map as a grey PNG, painted with AGG.

namespace rpgtool {
namespace {

class Canvas {
public:
    Canvas(std::vector<Grey>& pixels, int width, int height, int grid_px)
        : rows_(pixels.data(), static_cast<unsigned>(width), static_cast<unsigned>(height), width),
          scale_(grid_px) {
        rasterizer_.clip_box(0, 0, width, height);
    }

    void draw(const Fill& fill) {
        for (const Path& path : fill.paths) {
            agg::path_storage outline = scaled(path);
            rasterizer_.add_path(outline);
            paint(fill.grey);
        }
    }

    // A path at a time, and a long one in parts: the rasterizer drops what does not fit in its memory.
    void draw(const Stroke& stroke) {
        constexpr std::ptrdiff_t longest = 64;
        for (const Path& path : stroke.paths) {
            for (std::ptrdiff_t start = 0; start + 1 < std::ssize(path); start += longest - 2) {
                agg::path_storage line = scaled(
                    {path.begin() + start, path.begin() + std::min(start + longest, std::ssize(path))});
                agg::conv_stroke outline(line);
                outline.width(stroke.width * scale_);
                outline.line_cap(stroke.ends == Ends::round ? agg::round_cap : agg::square_cap);
                outline.line_join(stroke.ends == Ends::round ? agg::round_join : agg::miter_join);
                rasterizer_.add_path(outline);
                paint(stroke.grey);
            }
        }
    }

    void draw(const GridFill& shape) {
        for (const auto [x, y, width, height] : shape.rects) {
            renderer_.copy_bar(x * scale_, y * scale_, (x + width) * scale_ - 1, (y + height) * scale_ - 1,
                               agg::gray8(shape.grey));
        }
    }

    void draw(const Label& label) {
        agg::path_storage letters = letter_outlines(label, scale_);
        agg::conv_curve outlines(letters);
        rasterizer_.add_path(outlines);
        paint(label.grey);
    }

private:
    [[nodiscard]] agg::path_storage scaled(const Path& path) const {
        agg::path_storage storage;
        storage.move_to(path.front().x * scale_, path.front().y * scale_);
        for (std::size_t i = 1; i < path.size(); ++i) storage.line_to(path[i].x * scale_, path[i].y * scale_);
        return storage;
    }

    void paint(Grey grey) {
        agg::render_scanlines_aa_solid(rasterizer_, scanline_, renderer_, agg::gray8(grey));
        rasterizer_.reset();
    }

    agg::rendering_buffer rows_;
    agg::pixfmt_gray8 pixels_{rows_};
    agg::renderer_base<agg::pixfmt_gray8> renderer_{pixels_};
    int scale_;
    agg::rasterizer_scanline_aa<> rasterizer_;
    agg::scanline_u8 scanline_;
};

void write(const Page& page, const Document& document) {
    for (const Figure& figure : document.all<Figure>()) page.out << png_of(figure.drawing(), figure.grid_px);
}

constexpr auto extensions = spelled(".png");

}  // namespace

extern const OutputFormat png_format{.id = Format::png,
                                     .name = "png",
                                     .extensions = extensions,
                                     .takes = {OutputKind::map},
                                     .write = write,
                                     .is_binary = true,
                                     .holds_one_map = true};

std::string png_of(const Drawing& drawing, int grid_px) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(drawing.width * grid_px);
    image.height = static_cast<png_uint_32>(drawing.height * grid_px);
    image.format = PNG_FORMAT_GRAY;
    image.flags = PNG_IMAGE_FLAG_FAST;
    std::vector<Grey> pixels(std::size_t{image.width} * image.height, white);
    Canvas canvas(pixels, drawing.width * grid_px, drawing.height * grid_px, grid_px);
    for (const auto& shape : drawing.shapes) std::visit([&](const auto& each) { canvas.draw(each); }, shape);

    // A map shrinks to well under this. If it does not, libpng says how much room it needs.
    std::string bytes(pixels.size() / 6 + 1024, '\0');
    for (png_alloc_size_t size = bytes.size();; bytes.resize(size)) {
        if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) != 0) {
            return bytes.erase(size);
        }
        if (size <= bytes.size()) {
            throw SystemError(message("cannot make the PNG: {}", static_cast<const char*>(image.message)));
        }
    }
}

}  // namespace rpgtool
