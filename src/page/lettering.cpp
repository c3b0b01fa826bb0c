#include "page/lettering.hpp"

#include <algorithm>

#include <agg_gsv_text.h>

#include "text/unicode.hpp"

// AGG's stroke font has ASCII. Accents are drawn here, and any other character is a question mark.
namespace rpgtool {
namespace {

/// Strokes around the middle of a letter's top, or for the cedilla its foot, in capital heights with y
/// upward.
std::vector<Path> accent(char32_t mark) {
    switch (mark) {
        case U'\u0300': return {{{0.08, 0.2}, {-0.12, 0.38}}};
        case U'\u0301': return {{{-0.08, 0.2}, {0.12, 0.38}}};
        case U'\u0302': return {{{-0.16, 0.2}, {0, 0.36}, {0.16, 0.2}}};
        case U'\u0303': return {{{-0.2, 0.22}, {-0.08, 0.33}, {0.08, 0.22}, {0.2, 0.33}}};
        case U'\u0308': return {{{-0.13, 0.24}, {-0.13, 0.28}}, {{0.13, 0.24}, {0.13, 0.28}}};
        case U'\u0327': return {{{0, 0}, {0.1, -0.18}, {-0.08, -0.28}}};
        default: return {};
    }
}

/// Writes letters one after another, with capitals 1 high.
class Pen {
public:
    void write(char letter) {
        agg::gsv_text font;
        font.size(1);
        font.start_point(x_, 0);
        const std::string text(1, letter);
        font.text(text.c_str());
        last_ = paths.size();
        font.rewind(0);
        Spot spot;
        for (unsigned command = 0; !agg::is_stop(command = font.vertex(&spot.x, &spot.y));) {
            if (agg::is_move_to(command) || paths.size() == last_) paths.emplace_back();
            paths.back().push_back(spot);
            x_ = spot.x;
        }
        x_ += spacing;
        paths.erase(std::remove_if(paths.begin() + static_cast<std::ptrdiff_t>(last_), paths.end(),
                                   [](const Path& path) { return path.size() < 2; }),
                    paths.end());
    }

    void add_accent(char32_t mark) {
        // The dot of an i gives way.
        const auto is_dot = [](const Path& path) {
            return std::ranges::all_of(path, [](Spot spot) { return spot.y > 0.85; });
        };
        if (paths.size() == last_ + 2) {
            paths.erase(
                std::remove_if(paths.begin() + static_cast<std::ptrdiff_t>(last_), paths.end(), is_dot),
                paths.end());
        }
        const auto [low, high] = extent(last_);
        for (Path& path : accent(mark)) {
            for (Spot& spot : path) spot = spot + Spot{(low.x + high.x) / 2, mark == U'\u0327' ? 0 : high.y};
            paths.push_back(std::move(path));
        }
    }

    /// The corners of the ink, from path `first` on.
    [[nodiscard]] std::pair<Spot, Spot> extent(std::size_t first) const {
        Spot low{x_, 0};
        Spot high;
        for (std::size_t i = first; i < paths.size(); ++i) {
            for (const Spot spot : paths[i]) {
                low.x = std::min(low.x, spot.x);
                high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
            }
        }
        return {low, high};
    }

    std::vector<Path> paths;

private:
    static constexpr double spacing = 0.04;
    double x_ = 0;
    std::size_t last_ = 0;  // Where the last letter's paths start.
};

}  // namespace

Stroke lettered(const Label& label) {
    Pen pen;
    const std::string letters = decomposed(printable(label.text));
    for (std::string_view rest = letters; !rest.empty();) {
        const char32_t c = take_character(rest);
        if (c >= 0x300 && c < 0x370) {
            pen.add_accent(c);
        } else {
            pen.write(c < 0x7F ? static_cast<char>(c) : (c == U'’' ? '\'' : '?'));
        }
    }
    const auto [low, high] = pen.extent(0);
    const double shift = low.x + (high.x - low.x) * static_cast<int>(label.anchor) / 2;
    for (Path& path : pen.paths) {
        for (Spot& spot : path) spot = label.at + Spot{spot.x - shift, 0.5 - spot.y} * label.size;
    }
    return {label.grey, label.size * 0.15, Ends::round, std::move(pen.paths)};
}

}  // namespace rpgtool
