#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "rpgtool/dungeon/dungeon.hpp"

namespace rpgtool {

/// A value for every point, 0 until it is set. It is kept in tiles, as a level may be long and thin in any
/// direction.
template <class Value>
class SparseGrid {
public:
    [[nodiscard]] Value get(Point at) const {
        const auto tile = tiles_.find(tile_of(at));
        return tile == tiles_.end() ? Value{} : tile->second[cell_of(at)];
    }

    Value& operator[](Point at) { return tiles_[tile_of(at)][cell_of(at)]; }

private:
    static std::uint64_t tile_of(Point at) {
        return (std::uint64_t{static_cast<std::uint32_t>(at.x >> 4)} << 32) |
               static_cast<std::uint32_t>(at.y >> 4);
    }
    static std::size_t cell_of(Point at) {
        return static_cast<std::size_t>(at.y & 15) * 16 + static_cast<std::size_t>(at.x & 15);
    }

    std::unordered_map<std::uint64_t, std::array<Value, 256>> tiles_;
};

}  // namespace rpgtool
