#pragma once

#include <vector>

#include "dungeon/dig_site.hpp"
#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

/// The d6 of one step of digging. Most of a chamber's dice only leave a wall solid, and it records which ones
/// did.
class StepDice {
public:
    StepDice(Rng& rng, std::vector<std::size_t>& solid_walls) : rng_(rng), solid_walls_(solid_walls) {
        solid_walls.clear();
    }

    int roll(Words purpose) {
        ++rolled_;
        return rng_.roll(6, purpose);
    }

    void note(Words what_followed) { rng_.note(what_followed); }
    void last_left_a_wall() { solid_walls_.push_back(rolled_ - 1); }

private:
    Rng& rng_;
    std::vector<std::size_t>& solid_walls_;
    std::size_t rolled_ = 0;
};

/// Lays the piece beyond an exit, turned to the direction of travel and made to fit. `face` is what was
/// rolled.
void place_piece(DigSite& site, Edge exit, BlockKind piece, int face, StepDice& dice);

/// Rolls which way the door on a chamber's edge opens.
void hang_door(Level& level, Edge edge, StepDice& dice);

}  // namespace rpgtool
