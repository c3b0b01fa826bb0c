#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

using Path = std::vector<Spot>;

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
    double size = 1;  ///< Their height.
    Anchor anchor = Anchor::middle;
    Grey grey = black;
};

/// Whole squares.
struct Patch {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A Fill that stays quick and small with millions of parts.
struct Patches {
    Grey grey = black;
    std::vector<Patch> patches;
};

using Shape = std::variant<Fill, Stroke, Label, Patches>;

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
