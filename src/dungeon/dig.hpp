#pragma once

#include <functional>

#include "dungeon/dig_site.hpp"

namespace rpgtool {

/// Throws InputError unless the options can be met.
void check_options(const DungeonOptions& options);

/// One level's digging, step by step.
class Digger {
public:
    Digger(const DungeonOptions& options, int number, Point entrance);

    [[nodiscard]] DigSite& site() { return site_; }
    [[nodiscard]] const DigSite& site() const { return site_; }
    /// The level as it stands, with its open exits.
    [[nodiscard]] Level level() const&;
    [[nodiscard]] Level level() &&;

    /// Rolls for the block beyond an exit.
    void explore(Edge exit, Rng& rng);
    /// The same step, with the referee's piece in place of the one that `face` gave.
    void overrule(Edge exit, BlockKind piece, int face, Rng& rng);
    /// Which of the last step's dice, from 0, left a wall solid.
    [[nodiscard]] const std::vector<std::size_t>& solid_walls() const { return solid_walls_; }

    struct Checkpoint {
        std::size_t site = 0;
        int steps = 0;
    };
    [[nodiscard]] Checkpoint checkpoint() { return {site_.checkpoint(), steps_}; }
    void rewind(Checkpoint checkpoint) {
        site_.rewind(checkpoint.site);
        steps_ = checkpoint.steps;
    }

    /// The whole level at once.
    void dig(Rng& rng);
    void close_exits(Rng& rng);

    [[nodiscard]] bool wants_stairs() const {
        return site_.level.number < options_.levels && !stairs_down(site_.level);
    }
    /// In the corridor dead end that is farthest from the entrance, or else in the farthest block.
    void place_stairs(Rng& rng);

private:
    /// False if there is nowhere left to dig.
    bool explore_next(Rng& rng);
    void dig_for_chambers(int wanted, Rng& rng);
    void finish_dead_ends(Rng& rng);

    DungeonOptions options_;
    DigSite site_;
    int steps_ = 0;
    std::vector<std::size_t> solid_walls_;
};

/// Digs each level from the stairs of the one before, and hands it over.
void dig_levels(const DungeonOptions& options, Rng& rng, const std::function<void(Digger&&)>& take);

}  // namespace rpgtool
