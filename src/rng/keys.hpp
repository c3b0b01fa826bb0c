#pragma once

#include <cstdint>
#include <string_view>

#include "rpgtool/rng/rng.hpp"

// Every stored seed depends on these functions. They must never change.

namespace rpgtool {

/// SplitMix64's finalizer: one to one, and each bit of input stirs every bit of output.
constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

constexpr std::uint64_t subkey(std::uint64_t key, std::uint64_t part) {
    return mix(key + 0x9E3779B97F4A7C15 * (part + 1));
}

constexpr std::uint64_t key_of(std::string_view text) {
    std::uint64_t key = 0;
    for (const char c : text) key = subkey(key, static_cast<unsigned char>(c));
    return key;
}

template <class... Number>
constexpr Stream stream_of(std::uint64_t key, Number... numbers) {
    ((key = subkey(key, static_cast<std::uint64_t>(numbers))), ...);
    return {.key = key};
}

/// A face of a die from 32-bit draws, without bias (Lemire's method).
template <class Draw>
int fair_face(int sides, Draw&& draw) {
    const auto range = static_cast<std::uint32_t>(sides);
    std::uint64_t product = std::uint64_t{draw()} * range;
    if (static_cast<std::uint32_t>(product) < range) {
        const std::uint32_t biased = (0U - range) % range;
        while (static_cast<std::uint32_t>(product) < biased) product = std::uint64_t{draw()} * range;
    }
    return static_cast<int>(product >> 32) + 1;
}

/// Gives each record's index a different run of faces, by writing the index with one digit for each die. Each
/// digit is shuffled by the faces before it and the digits after it, which hides the counting.
struct Deal {
    std::uint64_t key = 0;
    std::uint64_t digits = 0;

    int face(int sides);
};

}  // namespace rpgtool
