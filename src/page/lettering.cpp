#include "page/lettering.hpp"

#include <span>

#include <agg_trans_affine.h>
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "text/unicode.hpp"

// Sets a label in our typeface. A character that the face lacks is an empty box.

namespace rpgtool {
namespace {

class Typeface {
public:
    Typeface() { stbtt_InitFont(&face_, reinterpret_cast<const unsigned char*>(typeface_file().data()), 0); }

    [[nodiscard]] double capital_height() const {
        int top = 0;
        stbtt_GetCodepointBox(&face_, 'H', nullptr, nullptr, nullptr, &top);
        return top;
    }

    /// Adds the text in the face's own units, from the origin and with y upward. Gives its width.
    double set(std::string_view text, agg::path_storage& outlines) const {
        double pen = 0;
        for (int previous = 0; !text.empty();) {
            const int glyph = stbtt_FindGlyphIndex(&face_, static_cast<int>(take_character(text)));
            pen += stbtt_GetGlyphKernAdvance(&face_, previous, glyph);
            add_glyph(glyph, pen, outlines);
            int advance = 0;
            stbtt_GetGlyphHMetrics(&face_, glyph, &advance, nullptr);
            pen += advance;
            previous = glyph;
        }
        return pen;
    }

private:
    void add_glyph(int glyph, double pen, agg::path_storage& outlines) const {
        stbtt_vertex* vertices = nullptr;
        const auto count = static_cast<std::size_t>(stbtt_GetGlyphShape(&face_, glyph, &vertices));
        for (const stbtt_vertex& vertex : std::span(vertices, count)) {
            if (vertex.type == STBTT_vmove) outlines.move_to(pen + vertex.x, vertex.y);
            if (vertex.type == STBTT_vline) outlines.line_to(pen + vertex.x, vertex.y);
            if (vertex.type == STBTT_vcurve)
                outlines.curve3(pen + vertex.cx, vertex.cy, pen + vertex.x, vertex.y);
        }
        stbtt_FreeShape(&face_, vertices);
    }

    stbtt_fontinfo face_{};
};

double share_left_of(Anchor anchor) {
    if (anchor == Anchor::start) return 0;
    return anchor == Anchor::middle ? 0.5 : 1;
}

}  // namespace

agg::path_storage letter_outlines(const Label& label, double grid_px) {
    const Typeface face;
    agg::path_storage outlines;
    const double width = face.set(composed(printable(label.text)), outlines);
    const double scale = label.size / face.capital_height();
    const Spot origin = label.at + Spot{-width * scale * share_left_of(label.anchor), label.size / 2};
    outlines.transform_all_paths(
        agg::trans_affine(scale * grid_px, 0, 0, -scale * grid_px, origin.x * grid_px, origin.y * grid_px));
    return outlines;
}

}  // namespace rpgtool
