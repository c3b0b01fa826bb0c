#include "render/map/furniture.hpp"

#include <algorithm>

#include "render/map/texture.hpp"

namespace rpgtool {
namespace {

constexpr Grey pale = 232;
constexpr Grey shaded = 190;
constexpr Grey dark = 70;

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

    void line(Path path, double width = 0.04, Grey grey = black) {
        shapes_.emplace_back(Stroke{grey, width, Ends::round, {placed(std::move(path))}});
    }
    void shape(const Path& outline, Grey inside = white) {
        shapes_.emplace_back(Fill{inside, {placed(outline)}});
        line(outline);
    }
    void box(Spot at, double half_length, double half_breadth, Grey inside = white) {
        shape(rectangle(at, {half_length, 0}, {0, half_breadth}), inside);
    }
    void disc(Spot at, double radius, Grey inside = white) { shape(circle(at, radius), inside); }

    /// Calls `draw(x)` at even steps of about `gap` along the piece.
    template <class Draw>
    void along(double gap, Draw draw) const {
        const int count = std::max(1, static_cast<int>(2 * length / gap));
        for (int i = 0; i < count; ++i) draw(length * ((2.0 * i + 1) / count - 1));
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

void pillar(Pen& pen) {
    pen.box({}, 0.32, 0.32);
    pen.disc({}, 0.24, dark);
}

void tomb(Pen& pen) {
    const double end = pen.length;
    const double shoulder = -end * 0.5;
    pen.shape({{-end, -0.18},
               {shoulder, -0.33},
               {end, -0.17},
               {end, 0.17},
               {shoulder, 0.33},
               {-end, 0.18},
               {-end, -0.18}},
              pale);
    pen.line({{-end * 0.7, 0}, {end * 0.6, 0}});
    pen.line({{-end * 0.4, -0.14}, {-end * 0.4, 0.14}});
}

void statue(Pen& pen) {
    pen.disc({}, 0.35);
    pen.shape({{0, -0.26}, {0.15, 0.21}, {-0.25, -0.08}, {0.25, -0.08}, {-0.15, 0.21}, {0, -0.26}}, black);
}

void table(Pen& pen) {
    pen.box({}, pen.length, 0.28);
    for (const double y : {-0.09, 0.09}) pen.line({{-pen.length, y}, {pen.length, y}}, 0.02);
}

void rack(Pen& pen) {
    pen.box({}, pen.length, 0.08, shaded);
    pen.along(0.22, [&](double x) { pen.line({{x - 0.05, 0.3}, {x + 0.05, -0.3}}); });
}

void barrel(Pen& pen) {
    pen.disc({}, 0.31, pale);
    pen.disc({}, 0.23, pale);
    for (const double y : {-0.08, 0.08}) pen.line({{-0.21, y}, {0.21, y}}, 0.02);
}

void crate(Pen& pen) {
    pen.box({}, 0.3, 0.3, pale);
    for (const double y : {-0.3, 0.3}) pen.line({{-0.3, y}, {0.3, -y}});
}

void bed(Pen& pen) {
    pen.box({}, pen.length, 0.3);
    pen.box({0.16, 0}, pen.length - 0.16, 0.3, shaded);
    pen.box({0.16 - pen.length, 0}, 0.08, 0.19);
}

void cage(Pen& pen) {
    pen.box({}, 0.34, 0.34);
    pen.along(0.17, [&](double x) { pen.line({{x, -0.34}, {x, 0.34}}, 0.05); });
}

void bench(Pen& pen) {
    pen.box({}, pen.length, 0.13, pale);
}

void fire(Pen& pen) {
    pen.disc({}, 0.34, dark);
    pen.shape(
        {{0, 0.24}, {-0.19, 0.08}, {-0.14, -0.14}, {-0.05, -0.03}, {0.03, -0.28}, {0.19, 0.05}, {0, 0.24}});
}

void cart(Pen& pen) {
    for (const Spot wheel : {Spot{-0.19, -0.28}, {0.19, -0.28}, {-0.19, 0.28}, {0.19, 0.28}})
        pen.box(wheel, 0.1, 0.04, black);
    pen.box({}, 0.36, 0.23);
    pen.box({}, 0.27, 0.14, shaded);
}

void altar(Pen& pen) {
    pen.box({}, pen.length, 0.32, pale);
    pen.box({}, pen.length - 0.09, 0.23);
    for (const double x : {-0.5, 0.5}) pen.disc({x * pen.length, 0}, 0.05, black);
}

void well(Pen& pen) {
    pen.disc({}, 0.38);
    pen.disc({}, 0.24, black);
    pen.line({{-0.3, 0}, {0.3, 0}}, 0.06, white);
}

void seat(Pen& pen) {
    pen.box({}, 0.29, 0.29, dark);
    pen.box({0, 0.08}, 0.18, 0.21);
}

void pit(Pen& pen) {
    pen.box({}, pen.length, pen.breadth, shaded);
    pen.box({}, pen.length - 0.14, pen.breadth - 0.14, black);
}

void wheel(Pen& pen) {
    for (const Spot spoke : {Spot{0.38, 0}, {0, 0.38}, {0.27, 0.27}, {0.27, -0.27}})
        pen.line({spoke * -1, spoke}, 0.06);
    pen.line(circle({}, 0.27), 0.06);
}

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

void shelves(Pen& pen) {
    pen.box({}, pen.length, 0.2);
    pen.along(0.16, [&](double x) { pen.line({{x, -0.11}, {x, 0.11}}, 0.08, dark); });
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

void rails(Pen& pen) {
    pen.along(0.3, [&](double x) { pen.line({{x, -0.3}, {x, 0.3}}, 0.09, 140); });
    for (const double y : {-0.17, 0.17}) pen.line({{-pen.length, y}, {pen.length, y}}, 0.05);
}

void bones(Pen& pen) {
    pen.on_each_square([&](Spot at, double flip) {
        for (const Spot half : {Spot{0.28, 0.16 * flip}, {0.1 * flip, -0.28}}) {
            pen.line({at - half, at + half}, 0.06);
            for (const Spot end : {at - half, at + half}) pen.disc(end, 0.06);
        }
    });
}

void trap(Pen& pen) {
    pen.shape({{0, -0.38}, {0.4, 0.32}, {-0.4, 0.32}, {0, -0.38}}, black);
    pen.line({{0, -0.14}, {0, 0.07}}, 0.09, white);
    pen.line({{0, 0.21}, {0, 0.22}}, 0.09, white);
}

using Draw = void (*)(Pen&);

Draw drawing_of(FurnitureKind kind) {
    switch (kind) {
        case FurnitureKind::pillar: return pillar;
        case FurnitureKind::tomb: return tomb;
        case FurnitureKind::statue: return statue;
        case FurnitureKind::table: return table;
        case FurnitureKind::rack: return rack;
        case FurnitureKind::barrel: return barrel;
        case FurnitureKind::crate: return crate;
        case FurnitureKind::bed: return bed;
        case FurnitureKind::cage: return cage;
        case FurnitureKind::bench: return bench;
        case FurnitureKind::fire: return fire;
        case FurnitureKind::cart: return cart;
        case FurnitureKind::altar: return altar;
        case FurnitureKind::well: return well;
        case FurnitureKind::seat: return seat;
        case FurnitureKind::pit: return pit;
        case FurnitureKind::wheel: return wheel;
        case FurnitureKind::water: return water;
        case FurnitureKind::shelves: return shelves;
        case FurnitureKind::rubble: return rubble;
        case FurnitureKind::rails: return rails;
        case FurnitureKind::bones: return bones;
        case FurnitureKind::trap: return trap;
    }
    return crate;
}

}  // namespace

void draw_furniture(const Furniture& piece, std::vector<Shape>& shapes) {
    Pen pen(piece.squares, shapes);
    drawing_of(piece.kind)(pen);
}

}  // namespace rpgtool
