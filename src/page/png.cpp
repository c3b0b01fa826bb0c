#include <agg_gamma_lut.h>
// We use none of AGG's tables for sRGB. Without this, every run of the program would start by filling them.
extern template class agg::sRGB_conv_base<float>;
extern template class agg::sRGB_conv_base<agg::int16u>;
extern template class agg::sRGB_conv_base<agg::int8u>;

#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_gray.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>
#include <agg_trans_affine.h>
#include <png.h>
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "page/writers.hpp"

// A Document's map as a grey PNG, painted with AGG.

namespace rpgtool {

/// The TrueType file of DejaVu Serif Bold, which the build compiles in so that a PNG needs no font.
std::string_view typeface_file();

namespace {

void add_glyph(const stbtt_fontinfo& face, int glyph, double x, agg::path_storage& outlines) {
    stbtt_vertex* vertices = nullptr;
    const auto count = static_cast<std::size_t>(stbtt_GetGlyphShape(&face, glyph, &vertices));
    for (const stbtt_vertex& vertex : std::span(vertices, count)) {
        if (vertex.type == STBTT_vmove) outlines.move_to(x + vertex.x, vertex.y);
        if (vertex.type == STBTT_vline) outlines.line_to(x + vertex.x, vertex.y);
        if (vertex.type == STBTT_vcurve) outlines.curve3(x + vertex.cx, vertex.cy, x + vertex.x, vertex.y);
    }
    stbtt_FreeShape(&face, vertices);
}

/// Adds the text in the face's own units, from the origin and with y upward, and returns its width. A
/// character that the face lacks is an empty box.
double add_text(const stbtt_fontinfo& face, std::string_view text, agg::path_storage& outlines) {
    double x = 0;
    for (int previous = 0; !text.empty();) {
        const int glyph = stbtt_FindGlyphIndex(&face, static_cast<int>(take_character(text)));
        x += stbtt_GetGlyphKernAdvance(&face, previous, glyph);
        add_glyph(face, glyph, x, outlines);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&face, glyph, &advance, nullptr);
        x += advance;
        previous = glyph;
    }
    return x;
}

/// The outlines of a label's letters, with curves, in pixels at so many a square.
agg::path_storage letter_outlines(const Label& label, double grid_px) {
    stbtt_fontinfo face{};
    stbtt_InitFont(&face, reinterpret_cast<const unsigned char*>(typeface_file().data()), 0);
    int capital_height = 0;
    stbtt_GetCodepointBox(&face, 'H', nullptr, nullptr, nullptr, &capital_height);

    agg::path_storage outlines;
    const double width = add_text(face, composed(printable(label.text)), outlines);
    const double scale = label.size / capital_height;
    constexpr std::array shares_to_the_left{0.0, 0.5, 1.0};  // In the order of Anchor.
    const double left = width * scale * shares_to_the_left.at(static_cast<std::size_t>(label.anchor));
    const Spot origin = label.at + Spot{-left, label.size / 2};
    outlines.transform_all_paths(
        agg::trans_affine(scale * grid_px, 0, 0, -scale * grid_px, origin.x * grid_px, origin.y * grid_px));
    return outlines;
}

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
                               agg::gray8(black));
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

}  // namespace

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

void write_png(const Page& page, const Document& document) {
    for (const Figure& figure : document.all<Figure>()) page.out << png_of(figure.drawing(), figure.grid_px);
}

}  // namespace rpgtool
