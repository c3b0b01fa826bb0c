#include "page/drawing.hpp"

#include <cmath>
#include <utility>

// Only square roots are used, and no sines: those differ in the last digit from one system to the next.

namespace rpgtool {

Spot unit(Spot vector) {
    return vector * (1 / std::sqrt(dot(vector, vector)));
}

Path rectangle(Spot centre, Spot half_length, Spot half_width) {
    return {centre - half_length - half_width, centre + half_length - half_width,
            centre + half_length + half_width, centre - half_length + half_width,
            centre - half_length - half_width};
}

Path quarter_arc(Spot centre, Spot from, Spot to) {
    constexpr int steps = 8;
    const double radius = std::sqrt(dot(from, from));
    Path arc;
    for (int step = 0; step <= steps; ++step) {
        arc.push_back(centre + unit(from * (steps - step) + to * step) * radius);
    }
    return arc;
}

Path circle(Spot centre, double radius) {
    Path path;
    Spot from{radius, 0};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Spot to{-from.y, from.x};
        const Path arc = quarter_arc(centre, std::exchange(from, to), to);
        path.insert(path.end(), arc.begin() + (quarter > 0 ? 1 : 0), arc.end());
    }
    return path;
}

}  // namespace rpgtool
