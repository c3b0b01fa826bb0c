#pragma once

#include <cstdint>

namespace rpgtool {

/// Gives each record's index a different run of faces, by writing the index with one digit for each die. Each
/// digit is shuffled by the faces before it and the digits after it, which hides the counting.
struct Deal {
    std::uint64_t key = 0;
    std::uint64_t digits = 0;

    int face(int sides);
};

}  // namespace rpgtool
