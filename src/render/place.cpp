#include "render/place.hpp"

#include <algorithm>

namespace rpgtool {
namespace {

Phrase shape_of_corridor(const std::vector<Edge>& exits) {
    if (exits.size() > 2) return phrase("A fork in the passage.");
    if (exits.size() < 2) return phrase("A dead end.");
    return exits[0].side == opposite(exits[1].side) ? phrase("A straight passage.")
                                                    : phrase("A bend in the passage.");
}

/// As one would type them.
std::string exits_of(const Pathfinder& pathfinder, Language language) {
    const std::vector<Edge> exits = pathfinder.exits();
    if (exits.empty()) return std::string(phrase("There is no way on.")(language));
    std::map<Side, int> counts;
    const auto name = [&](Edge exit) {
        const std::string text = exit_name(exit.side, ++counts[exit.side], language);
        return pathfinder.ways().door_at(exit) == nullptr ? text : say("{} (a door)", text)(language);
    };
    return say("Ways on: {}.", joined(exits, ", ", name))(language);
}

}  // namespace

std::string description_of(const Pathfinder& pathfinder, const KeyedLevel& level, Language language) {
    const LevelGraph& ways = pathfinder.ways();
    const std::optional<int> chamber = ways.block_at(pathfinder.party()).chamber;
    std::vector<std::string> sentences;
    if (chamber) {
        sentences.push_back(say("A chamber of {}.", size_in_words(ways, *chamber, language))(language));
        const auto contents = level.contents.find(*chamber);
        if (contents != level.contents.end()) sentences.push_back(contents->second.impression);
    }
    if (level.number == 1 && pathfinder.party() == level.entrance)
        sentences.emplace_back(phrase("The entrance.")(language));
    for (const Stair& stair : level.stairs) {
        if (std::ranges::count(ways.place_at(pathfinder.party()), stair.at) == 0) continue;
        sentences.emplace_back(
            (stair.to > level.number ? phrase("Stairs lead down.") : phrase("Stairs lead up."))(language));
    }
    if (sentences.empty()) sentences.emplace_back(shape_of_corridor(pathfinder.exits())(language));
    sentences.push_back(exits_of(pathfinder, language));
    return joined(sentences, " ");
}

KeyEntry secrets_of(const Pathfinder& pathfinder, const KeyedLevel& level, Language language,
                    ExitsTold exits) {
    const KeyWriter writer(pathfinder.ways(), level, language, exits);
    KeyEntry entry = writer.entry_at(pathfinder.party());
    entry.lead.clear();
    const std::vector<Edge> own_exits = pathfinder.ways().exits_at(pathfinder.party());
    for (const std::size_t number : pathfinder.secret_doors()) {
        const Door& door = level.doors[number];
        const auto is_it = [&](Edge exit) { return pathfinder.ways().door_at(exit) == &door; };
        if (std::ranges::none_of(own_exits, is_it))
            entry.facts.push_back(
                {std::string(phrase("Secret, along a passage")(language)), writer.name_of_door(door)});
    }
    return entry;
}

}  // namespace rpgtool
