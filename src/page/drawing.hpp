#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

// A picture as a list of shapes, in squares from its top left corner. SVG and PNG are both made from this.
// Only square roots are used, and no sines: those differ in the last digit from one system to the next.

namespace rpgtool {

struct Spot {
    double x = 0;
    double y = 0;
};

constexpr Spot operator+(Spot a, Spot b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Spot operator-(Spot a, Spot b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Spot operator*(Spot a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr double dot(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}

/// The same direction, with a length of 1.
inline Spot unit(Spot vector) {
    return vector * (1 / std::sqrt(dot(vector, vector)));
}

using Path = std::vector<Spot>;

inline Path rectangle(Spot centre, Spot half_length, Spot half_width) {
    return {centre - half_length - half_width, centre + half_length - half_width,
            centre + half_length + half_width, centre - half_length + half_width,
            centre - half_length - half_width};
}

/// From `centre + from` to `centre + to`, which are a quarter turn apart.
inline Path quarter_arc(Spot centre, Spot from, Spot to) {
    constexpr int steps = 8;
    const double radius = std::sqrt(dot(from, from));
    Path arc;
    for (int step = 0; step <= steps; ++step) {
        arc.push_back(centre + unit(from * (steps - step) + to * step) * radius);
    }
    return arc;
}

inline Path circle(Spot centre, double radius) {
    Path path;
    Spot from{radius, 0};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Spot to{-from.y, from.x};
        const Path arc = quarter_arc(centre, std::exchange(from, to), to);
        path.insert(path.end(), arc.begin() + (quarter > 0 ? 1 : 0), arc.end());
    }
    return path;
}

/// From 0, black, to 255, white.
using Grey = std::uint8_t;
inline constexpr Grey black = 0;
inline constexpr Grey white = 255;

struct Fill {
    Grey grey = black;
    std::vector<Path> paths;
};

enum class Ends { round, square };

struct Stroke {
    Grey grey = black;
    double width = 0;
    Ends ends = Ends::round;
    std::vector<Path> paths;
};

enum class Anchor { start, middle, end };

struct Label {
    std::string text;
    Spot at;          ///< Halfway up the capitals.
    double size = 1;  ///< The height of the capitals.
    Anchor anchor = Anchor::middle;
    Grey grey = black;
};

/// A rectangle of whole squares.
struct GridRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A black fill that stays quick and small with millions of parts.
struct GridFill {
    std::vector<GridRect> rects;
};

using Shape = std::variant<Fill, Stroke, Label, GridFill>;

struct Drawing {
    int width = 0;
    int height = 0;
    std::string title;
    std::vector<Shape> shapes;
};

/// What blocks sight in a drawing, for a virtual tabletop.
struct Walls {
    std::vector<Path> lines;
    std::vector<std::array<Spot, 2>> doors;
    std::vector<std::array<Spot, 2>> secret_doors;
};

}  // namespace rpgtool
