#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// A picture as a list of shapes, in squares from its top left corner. SVG and PNG are both made from this.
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
Spot unit(Spot vector);

using Path = std::vector<Spot>;

Path rectangle(Spot centre, Spot half_length, Spot half_width);
/// From `centre + from` to `centre + to`, which are a quarter turn apart.
Path quarter_arc(Spot centre, Spot from, Spot to);
Path circle(Spot centre, double radius);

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
};

}  // namespace rpgtool
