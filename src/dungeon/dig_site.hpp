#pragma once

#include <functional>
#include <vector>

#include "dungeon/grid.hpp"
#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

inline constexpr int max_blocks = 1'000'000;

/// A level while it is being dug: its blocks, where there is room, and the exits that wait.
class DigSite {
public:
    /// Places the entrance. `size` is the frame that all levels share.
    DigSite(int number, Point entrance, std::optional<Area> size);

    Level level;
    /// The most blocks that the level may have.
    int limit = max_blocks;

    [[nodiscard]] const BlockIndex& index() const { return index_; }
    [[nodiscard]] Block* block_at(Point at) {
        const auto found = index_.find(at);
        return found ? &level.blocks[*found] : nullptr;
    }
    [[nodiscard]] bool is_free(Point at) const { return (!frame_ || frame_->holds(at)) && !index_.find(at); }
    [[nodiscard]] int room() const { return limit - static_cast<int>(level.blocks.size()); }

    /// What lies beyond an edge decides whether it is open, unless the place is free.
    [[nodiscard]] std::optional<bool> forced_open(Edge edge) const;
    /// Adds the block; its open sides that lead nowhere yet join the queue.
    void place(const Block& block);

    [[nodiscard]] std::optional<Edge> oldest_exit();
    [[nodiscard]] std::vector<Edge> exits() const;
    /// Opens the first free side of the newest block that has one.
    std::optional<Edge> open_new_exit();
    /// Walls up the exits that are left, and takes away their doors.
    void close_exits();
    void fasten(std::size_t door, Fastening fastening);

    /// From the first checkpoint on, the site remembers how to take back each change.
    [[nodiscard]] std::size_t checkpoint();
    /// Takes as long as the changes since then did, however large the level is.
    void rewind(std::size_t checkpoint);

private:
    void set_side(Edge edge, bool open);

    template <class Undo>
    void remember(Undo undo) {
        if (!undos_.empty()) undos_.emplace_back(std::move(undo));
    }

    std::optional<Box> frame_;
    BlockIndex index_;
    std::vector<Edge> exits_;          // Oldest first. It includes exits that a later block has since filled.
    std::size_t first_exit_ = 0;       // All before this are gone.
    std::vector<Point> not_enclosed_;  // Newest last.
    std::vector<std::function<void(DigSite&)>> undos_;
};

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
