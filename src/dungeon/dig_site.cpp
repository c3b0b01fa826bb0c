#include "dungeon/dig_site.hpp"

#include <algorithm>

namespace rpgtool {

DigSite::DigSite(int number, Point entrance, std::optional<Area> size) : level{number, entrance} {
    if (size) frame_ = Box{0, -(size->height / 2), size->width, size->height};
    Block block{entrance};
    constexpr std::array order{Side::east, Side::south, Side::west, Side::north};
    const auto* const side = std::ranges::find_if(order, [&](Side each) { return is_free(entrance + each); });
    if (side != order.end()) set_open(block, *side, true);
    place(block);
    if (number > 1) level.stairs.push_back({entrance, number - 1});
}

std::optional<bool> DigSite::forced_open(Edge edge) const {
    if (const auto neighbour = index_.find(beyond(edge))) {
        return level.blocks[*neighbour].is_open(opposite(edge.side));
    }
    if (frame_ && !frame_->holds(beyond(edge))) return false;
    return std::nullopt;
}

void DigSite::place(const Block& block) {
    index_.add(block.at, level.blocks.size());
    level.blocks.push_back(block);
    not_enclosed_.push_back(block.at);
    for (const Side side : all_sides) {
        if (block.is_open(side)) exits_.push_back({block.at, side});
    }
}

std::optional<Edge> DigSite::oldest_exit() {
    while (first_exit_ < exits_.size() && !is_free(beyond(exits_[first_exit_]))) ++first_exit_;
    return first_exit_ < exits_.size() ? std::optional(exits_[first_exit_]) : std::nullopt;
}

std::vector<Edge> DigSite::exits() const {
    std::vector<Edge> open;
    std::ranges::copy_if(std::span(exits_).subspan(first_exit_), std::back_inserter(open),
                         [&](Edge exit) { return is_free(beyond(exit)); });
    return open;
}

std::optional<Edge> DigSite::open_new_exit() {
    for (std::size_t i = not_enclosed_.size(); i-- > 0;) {
        const Point at = not_enclosed_[i];
        bool enclosed = true;
        for (const Side side : all_sides) {
            if (!is_free(at + side)) continue;
            enclosed = false;
            if (block_at(at)->is_open(side)) continue;
            set_side({at, side}, true);
            return exits_.emplace_back(Edge{at, side});
        }
        if (enclosed && i + 1 == not_enclosed_.size()) {
            not_enclosed_.pop_back();
            remember([at](DigSite& site) { site.not_enclosed_.push_back(at); });
        }
    }
    return std::nullopt;
}

void DigSite::close_exits() {
    for (const Edge exit : exits()) set_side(exit, false);
    first_exit_ = exits_.size();
    remember([doors = level.doors](DigSite& site) { site.level.doors = doors; });
    std::erase_if(level.doors, [&](const Door& door) { return is_free(beyond(door.edge)); });
}

void DigSite::set_side(Edge edge, bool open) {
    Block& block = *block_at(edge.at);
    remember([block](DigSite& site) { *site.block_at(block.at) = block; });
    set_open(block, edge.side, open);
}

void DigSite::fasten(std::size_t door, Fastening fastening) {
    remember([door, before = level.doors[door].fastening](DigSite& site) {
        site.level.doors[door].fastening = before;
    });
    level.doors[door].fastening = fastening;
}

std::size_t DigSite::checkpoint() {
    // Most changes only add to the end of a list.
    undos_.emplace_back([blocks = level.blocks.size(), chambers = level.chambers.size(),
                         doors = level.doors.size(), stairs = level.stairs.size(), exits = exits_.size(),
                         first_exit = first_exit_, not_enclosed = not_enclosed_.size()](DigSite& site) {
        for (const Block& block : std::span(site.level.blocks).subspan(blocks)) site.index_.remove(block.at);
        site.level.blocks.resize(blocks);
        site.level.chambers.resize(chambers);
        site.level.doors.resize(doors);
        site.level.stairs.resize(stairs);
        site.exits_.resize(exits);
        site.first_exit_ = first_exit;
        site.not_enclosed_.resize(not_enclosed);
    });
    return undos_.size() - 1;
}

void DigSite::rewind(std::size_t checkpoint) {
    while (undos_.size() > checkpoint) {
        undos_.back()(*this);
        undos_.pop_back();
    }
}

}  // namespace rpgtool
