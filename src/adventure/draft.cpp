#include "adventure/draft.hpp"

#include <algorithm>

#include "dungeon/pieces.hpp"
#include "rng/keys.hpp"

namespace rpgtool {

std::vector<int> LevelDraft::chambers_before(int distance, const std::function<bool(int)>& suits) const {
    constexpr std::size_t most = 6;
    const std::vector<int>& walk = paths.chambers();
    auto next = std::ranges::lower_bound(walk, distance, {}, [&](int id) { return paths.distance_to(id); });
    std::vector<int> found;
    while (next != walk.begin() && found.size() < most) {
        --next;
        if (suits(*next)) found.push_back(*next);
    }
    return found;
}

Edge LevelDraft::fasten(Edge doorway, Fastening fastening, Rng& rng) {
    const std::optional<std::size_t> number = paths.graph().door_number(doorway);
    if (!number) {
        std::vector<std::size_t> no_walls;
        StepDice dice(rng, no_walls);
        hang_door(level, paths.graph().block_at(beyond(doorway)).chamber ? reversed(doorway) : doorway, dice);
    }
    Door& door = number ? level.doors[*number] : level.doors.back();
    door.fastening = fastening;
    rng.note(say(fastening == Fastening::locked ? phrase("the {} door of chamber {} is locked")
                                                : phrase("the {} door of chamber {} is secret"),
                 phrase_for(door.edge.side), level.number_of(*paths.graph().block_at(door.edge.at).chamber)));
    return door.edge;
}

AdventureDraft::AdventureDraft(Dungeon& written, const Theme& theme, Rng& dice)
    : dungeon(written),
      plot(written.plot ? *written.plot : written.plot.emplace()),
      rng(dice),
      language(theme.language()),
      picker(theme, dice) {
    for (KeyedLevel& level : dungeon.levels) levels.emplace_back(level);
    picker.values[std::string(given::villain)] = plot.villain.npc.name;
    set_variables(row_of(TableKind::origins).value, plot.origin);
    set_variables(row_of(TableKind::ruins).value, plot.ruin);
    set_variables(row_of(TableKind::plots).value, plot.scheme);
}

void AdventureDraft::select_stream(std::string_view part, int level, int number) const {
    rng.select(stream_of(subkey(key_of("adventure"), key_of(part)), level, number));
}

std::size_t AdventureDraft::pick(std::size_t count, Words purpose) const {
    return static_cast<std::size_t>(rng.roll(static_cast<int>(count), purpose) - 1);
}

void AdventureDraft::set_variables(std::string_view name, const StoryRow& story_row) {
    for (const auto& [column, text] : story_row.columns)
        picker.values[formatted("{}.{}", name, column)] = text;
}

std::string AdventureDraft::pick_story_row(TableKind table_kind, StoryRow& story_row) {
    PickedRow row = picker.pick({table_kind});
    story_row = {row.traits().tag, row.named_columns()};
    set_variables(row_of(table_kind).value, story_row);
    return row.text();
}

void AdventureDraft::use_faction(const Faction& faction) {
    for (const Faction& each : plot.factions)
        set_variables(&each == &faction ? row_of(TableKind::factions).value : given::rival, each.story_row);
}

void AdventureDraft::set_direction(Side way) {
    picker.values[std::string(given::way)] = phrase_for(way)(language);
}

}  // namespace rpgtool
