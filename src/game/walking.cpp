#include "game/game.hpp"

// What the moves of a walk do. Which of them a command makes is for the Pathfinder to say.

namespace rpgtool {

void Game::enter() {
    if (is_being_walked()) fail("the party has entered already");
    here_ = 0;
    party_ = site().level.entrance;
    look_round();
}

void Game::walk(std::string_view way) {
    DigSite& ground = floors_[here_].digger.site();
    for (const char letter : way) {
        const Side side = value_named<Side>({&letter, 1}, phrase("way"));
        if (!ground.block_at(party_)->is_open(side) || ground.block_at(party_ + side) == nullptr)
            fail("a walk goes through a wall");
        party_ = party_ + side;
        if (is_being_walked()) look_round();
    }
}

void Game::open(const std::vector<std::size_t>& doors) {
    for (const std::size_t door : doors) {
        if (door >= site().level.doors.size()) fail("door {} is opened and was never hung", door);
        const Edge edge = site().level.doors[door].edge;
        if (floors_[here_].explored.opened.insert(edge).second) openings_.push_back({here_, edge});
    }
}

void Game::look_round() {
    Floor& floor = floors_[here_];
    DigSite& ground = floor.digger.site();
    const std::optional<int> chamber = ground.block_at(party_)->chamber;
    for (std::vector ahead{party_}; !ahead.empty();) {
        const Point at = ahead.back();
        ahead.pop_back();
        if (!floor.explored.seen.insert(at).second) continue;
        sightings_.push_back({here_, at});
        for (const Side side : all_sides) {
            const Block* const next = ground.block_at(at + side);
            if (chamber && next != nullptr && next->chamber == chamber) ahead.push_back(next->at);
        }
    }
}

}  // namespace rpgtool
