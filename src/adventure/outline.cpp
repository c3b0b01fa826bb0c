#include "adventure/outline.hpp"

#include <algorithm>

#include "dungeon/pieces.hpp"
#include "rng/keys.hpp"

namespace rpgtool {

std::vector<int> LevelOutline::chambers_before(int distance, const std::function<bool(int)>& suits) const {
    constexpr std::size_t most = 6;
    const std::vector<int>& walk = routes.chambers();
    auto next = std::ranges::lower_bound(walk, distance, {}, [&](int id) { return routes.distance_to(id); });
    std::vector<int> found;
    while (next != walk.begin() && found.size() < most) {
        --next;
        if (suits(*next)) found.push_back(*next);
    }
    return found;
}

Edge LevelOutline::fasten(Edge doorway, Fastening fastening, Rng& rng) {
    const std::optional<std::size_t> number = routes.ways().door_number(doorway);
    if (!number) {
        std::vector<std::size_t> no_walls;
        StepDice dice(rng, no_walls);
        hang_door(level, routes.ways().block_at(beyond(doorway)).chamber ? reversed(doorway) : doorway, dice);
    }
    Door& door = number ? level.doors[*number] : level.doors.back();
    door.fastening = fastening;
    rng.note(say(fastening == Fastening::locked ? phrase("the {} door of chamber {} is locked")
                                                : phrase("the {} door of chamber {} is secret"),
                 phrase_for(door.edge.side), level.number_of(*routes.ways().block_at(door.edge.at).chamber)));
    return door.edge;
}

Outline::Outline(Dungeon& written, const Theme& theme, Rng& dice)
    : dungeon(written),
      plot(written.plot ? *written.plot : written.plot.emplace()),
      rng(dice),
      language(theme.language()),
      dealer(theme, dice) {
    for (KeyedLevel& level : dungeon.levels) levels.emplace_back(level);
    dealer.values[std::string(given::villain)] = plot.villain.npc.name;
    tell_of(row_of(Topic::origins).value, plot.origin);
    tell_of(row_of(Topic::ruins).value, plot.ruin);
    tell_of(row_of(Topic::plots).value, plot.scheme);
}

void Outline::start(std::string_view part, int level, int number) const {
    rng.select(stream_of(subkey(key_of("adventure"), key_of(part)), level, number));
}

std::size_t Outline::pick(std::size_t count, Words purpose) const {
    return static_cast<std::size_t>(rng.roll(static_cast<int>(count), purpose) - 1);
}

void Outline::tell_of(std::string_view name, const Thread& thread) {
    for (const auto& [column, text] : thread.columns) dealer.values[formatted("{}.{}", name, column)] = text;
}

std::string Outline::draw_thread(Topic topic, Thread& thread) {
    Card card = dealer.deal({topic});
    thread = {card.traits().tag, card.named_columns()};
    tell_of(row_of(topic).value, thread);
    return card.text();
}

void Outline::speak_of(const Faction& faction) {
    for (const Faction& each : plot.factions)
        tell_of(&each == &faction ? row_of(Topic::factions).value : given::rival, each.thread);
}

void Outline::point(Side way) {
    dealer.values[std::string(given::way)] = phrase_for(way)(language);
}

}  // namespace rpgtool
