
#include <bit>
#include <utility>

#include "rng/keys.hpp"

// Stored seeds depend on this. It must never change.

namespace rpgtool {
namespace {

/// Where `position` lands when 0 to size - 1 are shuffled by `key`: a Feistel network, repeated until in
/// range.
std::uint64_t shuffled(std::uint64_t position, std::uint64_t size, std::uint64_t key) {
    const auto half = (static_cast<unsigned>(std::bit_width(size - 1)) + 1) / 2;
    const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
    const std::uint64_t turn = mix(key) % size;  // It makes even a tiny shuffle fair.
    do {
        std::uint64_t left = position >> half;
        std::uint64_t right = position & mask;
        for (std::uint64_t round = 0; round < 4; ++round) {
            left ^= subkey(key, (right << 2) + round) & mask;
            std::swap(left, right);
        }
        position = (left << half) | right;
    } while (position >= size);
    return position + turn < size ? position + turn : position + turn - size;
}

}  // namespace

int Deal::face(int sides) {
    const auto size = static_cast<std::uint64_t>(sides);
    const std::uint64_t digit = digits % size;
    digits /= size;
    const std::uint64_t shown = shuffled(digit, size, subkey(mix(key), digits));
    key = subkey(key, shown);
    return static_cast<int>(shown) + 1;
}

}  // namespace rpgtool
