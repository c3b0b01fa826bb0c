#include "files/memory.hpp"
#include "render/map/picture.hpp"

// Furniture as seen from above. Most shapes are in render/data/map/furniture.txt.

namespace rpgtool {
namespace {

constexpr Grey pale = 232;
constexpr Grey shaded = 190;

/// Draws one piece as if it lay east to west, in squares from its middle.
class Pen {
public:
    Pen(Box squares, std::vector<Shape>& shapes)
        : length(std::max(squares.width, squares.height) / 2.0 - margin),
          breadth(std::min(squares.width, squares.height) / 2.0 - margin),
          middle_{squares.x + squares.width / 2.0, squares.y + squares.height / 2.0},
          is_turned_(squares.height > squares.width),
          shapes_(shapes) {}

    /// From the middle to the edge.
    const double length;
    const double breadth;

    void line(Path path, double width, Grey grey = black) {
        shapes_.emplace_back(Stroke{grey, width, Ends::round, {placed(std::move(path))}});
    }
    void shape(const Path& outline, Grey inside) {
        shapes_.emplace_back(Fill{inside, {placed(outline)}});
        line(outline, 0.04);
    }
    void box(Spot at, double half_length, double half_breadth, Grey inside) {
        shape(rectangle(at, {half_length, 0}, {0, half_breadth}), inside);
    }
    void disc(Spot at, double radius, Grey inside = white) { shape(circle(at, radius), inside); }

    /// Repeats a line along the piece, at even steps of about `gap`.
    void bars(double gap, Spot from, Spot to, double width, Grey grey) {
        const int count = std::max(1, static_cast<int>(2 * length / gap));
        for (int i = 0; i < count; ++i) {
            const Spot at{length * ((2.0 * i + 1) / count - 1), 0};
            line({at + from, at + to}, width, grey);
        }
    }
    /// Calls `draw(middle, flip)` for each of its squares. `flip` is 1 or -1, as on a chessboard.
    template <class Draw>
    void on_each_square(Draw draw) const {
        const Box squares{0, 0, static_cast<int>(2 * length + 1), static_cast<int>(2 * breadth + 1)};
        for_each_square(squares, [&](Point square) {
            draw(middle_of(square) - Spot{length + margin, breadth + margin},
                 (square.x + square.y) % 2 == 0 ? 1.0 : -1.0);
        });
    }

private:
    static constexpr double margin = 0.14;

    [[nodiscard]] Path placed(Path path) const {
        for (Spot& spot : path) spot = middle_ + (is_turned_ ? Spot{spot.y, spot.x} : spot);
        return path;
    }

    Spot middle_;
    bool is_turned_;
    std::vector<Shape>& shapes_;
};

void water(Pen& pen) {
    pen.box({}, pen.length, pen.breadth, shaded);
    pen.on_each_square([&](Spot at, double /*flip*/) {
        for (const double y : {-0.11, 0.11}) {
            Path ripple;
            for (int i = -2; i <= 2; ++i)
                ripple.push_back(at + Spot{0.12 * i, y + (i % 2 == 0 ? 0.04 : -0.04)});
            pen.line(std::move(ripple), 0.045, white);
        }
    });
}

void rubble(Pen& pen) {
    pen.on_each_square([&](Spot at, double flip) {
        for (const auto& [place, size] : {std::pair{Spot{-0.14, -0.12}, 0.22},
                                          {{0.2, 0.17}, 0.16},
                                          {{-0.17, 0.27}, 0.09},
                                          {{0.25, -0.22}, 0.08}}) {
            Path stone{{-1, -0.3}, {-0.2, -1}, {0.9, -0.5}, {0.8, 0.7}, {-0.5, 0.9}, {-1, -0.3}};
            for (Spot& corner : stone) corner = at + (place + corner * size) * flip;
            pen.shape(stone, pale);
        }
    });
}

void bones(Pen& pen) {
    pen.on_each_square([&](Spot at, double flip) {
        for (const Spot half : {Spot{0.28, 0.16 * flip}, {0.1 * flip, -0.28}}) {
            pen.line({at - half, at + half}, 0.06);
            for (const Spot end : {at - half, at + half}) pen.disc(end, 0.06);
        }
    });
}

double hundredths(std::string_view number) {
    return static_cast<double>(parse_signed(number).value_or(0)) / 100;
}

/// In squares, from such as "32", "-L+16" or "70%L".
double length_of(std::string_view word, const Pen& pen) {
    const std::size_t letter = word.find_first_of("LB");
    if (letter == npos) return hundredths(word);
    const double sign = word.starts_with('-') ? -1 : 1;
    const double share = letter > 1 ? hundredths(word.substr(0, letter - 1)) : sign;
    return share * (word[letter] == 'L' ? pen.length : pen.breadth) + hundredths(word.substr(letter + 1));
}

/// Draws one line of furniture.txt.
void draw_part(Pen& pen, const std::vector<std::string>& words) {
    const auto length = [&](std::size_t i) { return length_of(words.at(i), pen); };
    const auto spot = [&](std::size_t i) { return Spot{length(i), length(i + 1)}; };
    const std::string& kind = words.at(0);
    const Grey grey = parse_number<Grey>(words.at(1)).value_or(black);
    if (kind == "box") return pen.box(spot(2), length(4), length(5), grey);
    if (kind == "disc") return pen.disc(spot(2), length(4), grey);
    if (kind == "ring") return pen.line(circle({}, length(3)), length(2), grey);
    if (kind == "bars") return pen.bars(length(3), spot(4), spot(6), length(2), grey);

    Path path;
    for (std::size_t i = kind == "line" ? 3 : 2; i < words.size(); i += 2) path.push_back(spot(i));
    if (kind == "line") return pen.line(path, length(2), grey);
    path.push_back(path.front());
    pen.shape(path, grey);
}

}  // namespace

void draw_furniture(const Furniture& piece, std::vector<Shape>& shapes) {
    Pen pen(piece.squares, shapes);
    if (piece.kind == FurnitureKind::water) return water(pen);
    if (piece.kind == FurnitureKind::rubble) return rubble(pen);
    if (piece.kind == FurnitureKind::bones) return bones(pen);

    static const std::vector<std::string_view> lines =
        split(shipped_file("render/data/map/furniture.txt"), "\n");
    const auto heading = std::ranges::find(lines, name_of(piece.kind));
    if (heading == lines.end()) throw std::out_of_range("a kind of furniture has no drawing");
    for (auto line = heading + 1; line != lines.end() && !line->empty(); ++line)
        draw_part(pen, words_of(*line));
}

}  // namespace rpgtool
