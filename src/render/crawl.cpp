#include "render/crawl.hpp"

#include "render/encounter.hpp"
#include "stock/passages.hpp"

namespace rpgtool {
namespace {

Phrase shape_of_corridor(const std::vector<Edge>& exits) {
    if (exits.size() > 2) return phrase("A fork in the passage.");
    if (exits.size() < 2) return phrase("A dead end.");
    return exits[0].side == opposite(exits[1].side) ? phrase("A straight passage.")
                                                    : phrase("A bend in the passage.");
}

/// As one would type them.
std::string exits_of(const Pathfinder& pathfinder, const KeyedLevel& level, Language language) {
    const std::vector<Edge> exits = pathfinder.exits();
    if (exits.empty()) return std::string(phrase("There is no way on.")(language));
    const LevelGraph& ways = pathfinder.ways();
    const bool has_a_choice = exits.size() > (has_stairs_at(level, pathfinder.party()) ? 1U : 2U);
    const bool has_cues =
        has_a_choice && !level.plot.passages.empty() && !ways.block_at(pathfinder.party()).chamber;
    const std::vector<WayOn> cues =
        has_cues ? ways_on(ways, level, pathfinder.party()) : std::vector<WayOn>();
    std::map<Side, int> counts;
    const auto name = [&](Edge exit) {
        std::vector<std::string> remarks;
        if (ways.door_at(exit) != nullptr) remarks.emplace_back(phrase("a door")(language));
        if (const auto way = std::ranges::find(cues, exit.side, &WayOn::side);
            way != cues.end() && !way->cue.empty())
            remarks.push_back(way->cue);
        return exit_name(exit.side, ++counts[exit.side], language) +
               (remarks.empty() ? "" : " (" + joined(remarks, "; ") + ")");
    };
    return say("Ways on: {}.", joined(exits, ", ", name))(language);
}

/// The dice run together as a paragraph, since a chamber's would fill the screen at one a line.
std::string dice_paragraph(const Page& page, const Recorder& rolled, const Move& move) {
    std::vector<std::string> parts = rolled.preface();
    bool after_wall = false;
    for (std::size_t i = 0; i < rolled.dice().size(); ++i) {
        RecordedDie die = rolled.dice()[i];
        const bool is_wall = std::ranges::binary_search(move.solid_walls, i);
        if (is_wall) die.notes.front() = page.tr("solid wall");
        const bool is_only_a_wall = is_wall && die.notes.size() == 1;
        if (is_only_a_wall && after_wall) {
            parts.back().insert(parts.back().find(')'), formatted(" {}", die.face));
        } else {
            parts.push_back(formatted("({}) {}", die.face, joined(die.notes, "; ")));
        }
        after_wall = is_only_a_wall;
    }
    return joined(parts, "; ");
}

std::string stairs_text(const Page& page, const Level& level) {
    return joined(level.stairs, "", [&](const Stair& stair) {
        return page.tr("Stairs: '{}'. ", stair.to > level.number ? "down" : "up");
    });
}

Side direction_from(Box window, Point square) {
    if (square.y < window.y) return Side::north;
    if (square.y >= window.y + window.height) return Side::south;
    return square.x < window.x ? Side::west : Side::east;
}

Paragraph numbered_exits(const Page& page, const Crawl& crawl, const Level& level, Box window) {
    constexpr std::size_t widest_far_list = 30;
    std::vector<std::string> near;
    std::map<Side, std::string> far;
    for (std::size_t number = 1; number <= level.exits.size(); ++number) {
        const Edge exit = level.exits[number - 1];
        const Point square = beyond(doorway_of(exit));
        if (window.holds(square)) {
            near.push_back(formatted("[{}] {}", number, phrase_for(exit.side)(page.language)));
        } else if (std::string& list = far[direction_from(window, square)]; list.size() <= widest_far_list) {
            list += formatted("{}{}", list.empty() ? "" : " ", number);
        }
    }

    std::string text = crawl.options().levels > 1 ? page.tr("Level {}. ", level.number) : "";
    if (crawl.is_level_full())
        return {text + page.tr("This level is complete. ") + stairs_text(page, level), Ink::cool};
    if (level.exits.empty()) text += page.tr("No exit is open; 'dig' opens one. ");
    if (!near.empty()) text += page.tr("Exits: {}. ", joined(near));
    for (const auto& [side, list] : far)
        text += page.tr("Off to the {}: {}. ", phrase_for(side), shortened(list, widest_far_list));
    return {text + stairs_text(page, level), Ink::cool};
}

/// What the party finds where it is, and for the game master the key's entry.
void add_finds(std::vector<Part>& parts, const Crawl& crawl, View view, Language language) {
    // All that bears on one place, so that a move in a large level stays quick.
    const KeyedLevel level = crawl.around_party();
    const Pathfinder pathfinder(level, crawl.party());
    parts.emplace_back(Paragraph{description_of(pathfinder, level, language), Ink::good});
    if (view == View::player) return;
    KeyEntry entry = secrets_of(pathfinder, level, language, ExitsTold::if_fastened);
    const std::optional<int> chamber = pathfinder.ways().block_at(crawl.party()).chamber;
    if (!entry.is_blank() || (chamber && level.contents.contains(*chamber)))
        parts.emplace_back(std::move(entry));
}

}  // namespace

std::string description_of(const Pathfinder& pathfinder, const KeyedLevel& level, Language language) {
    const LevelGraph& ways = pathfinder.ways();
    const std::optional<int> chamber = ways.block_at(pathfinder.party()).chamber;
    std::vector<std::string> sentences;
    if (chamber) {
        sentences.push_back(say("A chamber of {}.", size_in_words(ways, *chamber, language))(language));
        const auto contents = level.contents.find(*chamber);
        if (contents != level.contents.end())
            sentences.insert(sentences.end(),
                             {contents->second.impression, read_aloud(contents->second.encounter, language)});
    }
    if (level.number == 1 && pathfinder.party() == level.entrance)
        sentences.emplace_back(phrase("The entrance.")(language));
    for (const Stair& stair : level.stairs) {
        if (std::ranges::count(ways.place_at(pathfinder.party()), stair.at) == 0) continue;
        sentences.emplace_back(
            (stair.to > level.number ? phrase("Stairs lead down.") : phrase("Stairs lead up."))(language));
    }
    if (sentences.empty()) sentences.emplace_back(shape_of_corridor(pathfinder.exits())(language));
    const auto passage = std::ranges::find(level.plot.passages, pathfinder.party(), &Passage::at);
    if (passage != level.plot.passages.end()) sentences.push_back(passage->text);
    sentences.push_back(exits_of(pathfinder, level, language));
    std::erase(sentences, "");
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

void write_exploring_turn(const Page& page, const Crawl& crawl, const CrawlStyle& style, const Turn& turn) {
    std::vector<Part> told{Paragraph{turn.remark}};
    if (turn.rolled != nullptr)
        told.emplace_back(Paragraph{dice_paragraph(page, *turn.rolled, crawl.moves().back())});
    if (turn.describes) add_finds(told, crawl, style.view, page.language);

    const KeyedLevel level = crawl.map(style.view);
    const TextMapStyle map_style{style.charset, page.language, crawl.party(), level.exits};
    write_turn(page, level, map_style, turn.focus.value_or(crawl.party()), [&](Box window) {
        std::vector<Part> parts = told;
        parts.emplace_back(numbered_exits(page, crawl, level, window));
        return parts;
    });
}

void write_explored_level(const Page& page, const Crawl& crawl, const CrawlStyle& style) {
    const KeyedLevel level = style.view == View::gm ? crawl.level() : crawl.map(style.view);
    const TextMapStyle map_style{style.charset, page.language, crawl.party(), level.exits};
    // On a terminal the map comes last, or the key would scroll it away.
    if (page.on_screen) page.write(level_key(level, page.language));
    write_level_map(page, level, map_style);
    if (!page.on_screen) page.write(level_key(level, page.language));
}

}  // namespace rpgtool
