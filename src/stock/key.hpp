#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "stock/encounter.hpp"
#include "stock/furniture.hpp"
#include "stock/scenery.hpp"

// A dungeon with its key: what is in each chamber, and the notes made in play.

namespace rpgtool {

enum class ContentsKind { creature, trap, oddity, empty };

inline std::span<const Named<ContentsKind>> rows_for(ContentsKind) {
    static constexpr auto rows = std::to_array<Named<ContentsKind>>({
        {ContentsKind::creature, "creature", phrase("creature")},
        {ContentsKind::trap, "trap", phrase("trap")},
        {ContentsKind::oddity, "oddity", phrase("oddity")},
        {ContentsKind::empty, "empty", phrase("empty")},
    });
    return rows;
}

/// The rows, from 1, that gave a chamber its text; 0 for none.
struct DrawnRows {
    enum Part : std::size_t { place, impression, detail, treasure };
    std::array<std::size_t, 4> by_part{};
};

/// A chamber's part in a plot.
enum class ChamberRole { finale, guards, camp, hoard };

inline std::span<const Named<ChamberRole>> rows_for(ChamberRole) {
    static constexpr auto rows = std::to_array<Named<ChamberRole>>({
        {ChamberRole::finale, "finale"},
        {ChamberRole::guards, "guards"},
        {ChamberRole::camp, "camp"},
        {ChamberRole::hoard, "hoard"},
    });
    return rows;
}

struct Contents {
    ContentsKind kind = ContentsKind::empty;
    std::string place;
    std::string impression;  ///< What the party sees or hears on entering.
    std::optional<std::string> detail;
    std::optional<std::string> treasure;
    DrawnRows rows{};  ///< So that the next chambers can avoid them.
    std::optional<Threat> threat = {};
    std::optional<ChamberRole> role = {};
    std::optional<std::string> sign = {};  ///< A trace of the plot, or a hint of another chamber.
    int rerolls = 0;

    Encounter encounter = {};
    std::string with = {};  ///< The tag of the row of the history that speaks of its creature, if one does.
    std::optional<Foe> trap = {};          ///< Its numbers.
    std::string cue = {};                  ///< What is noticed of it from a fork.
    std::vector<std::string> traces = {};  ///< Of the town's people.
    std::string treasure_name = {};        ///< For whoever takes it.
    std::string taken_by = {};
};

/// By chamber id.
using LevelContents = std::map<int, Contents>;

struct Note {
    Point at;
    std::string text;
};

/// What opens a locked door, or gives a secret one away.
struct KeyOrClue {
    Edge door;
    Fastening fastening = Fastening::locked;
    std::string look;  ///< Of the door.
    std::string text;  ///< Of the key or the clue.
    int chamber = 0;   ///< Where that is.
};

struct Wanderer {
    std::string text;
    std::optional<int> home = {};  ///< The chamber that it has left, whose encounter it shares.
    Encounter encounter = {};
};

/// A fork or a dead end.
struct Passage {
    Point at;
    std::string text = {};  ///< Of a dead end.
};

/// What is noticed at a fork, of a way that leads to no chamber or to a silent one.
struct WayCues {
    std::string up;
    std::string down;
    std::string dead_end;
    std::string quiet;
};

/// What an adventure adds to a level.
struct LevelPlot {
    std::vector<int> numbers;  ///< Of each chamber, in the order of their ids.
    std::vector<KeyOrClue> openers;
    std::vector<Furniture> furniture;
    std::vector<Wanderer> wanderers;
    std::vector<Passage> passages = {};  ///< In the order of their letters.
    WayCues cues = {};
};

/// What a party that walks the dungeon has done on a level.
struct Explored {
    std::set<Point> seen;
    std::set<Edge> opened;  ///< Doors that were locked or secret.
    std::optional<Point> party;
};

/// A level, and what only the game master knows of it.
struct KeyedLevel : Level {
    LevelContents contents = {};
    std::vector<Note> notes = {};
    bool has_key = true;  ///< Without one, a map has no numbers and marks no secret.
    LevelPlot plot = {};
    Explored explored = {};
    Scenery scenery = Scenery::plain;

    /// What maps and keys call the chamber with this id.
    [[nodiscard]] int number_of(int chamber) const {
        return plot.numbers.empty() ? chamber : plot.numbers[static_cast<std::size_t>(chamber - 1)];
    }
    /// The id of the chamber that has this number. Throws InputError if there is none.
    [[nodiscard]] int chamber_numbered(int wanted) const {
        if (chambers.empty()) fail("level {} has no chambers", number);
        if (wanted < 1 || wanted > std::ssize(chambers))
            fail("level {} has no chamber {}; choose from 1 to {}", number, wanted, chambers.size());
        if (plot.numbers.empty()) return wanted;
        return static_cast<int>(std::ranges::find(plot.numbers, wanted) - plot.numbers.begin()) + 1;
    }

    [[nodiscard]] const Encounter& encounter_of(const Wanderer& wanderer) const {
        const auto home = contents.find(wanderer.home.value_or(0));
        return home != contents.end() ? home->second.encounter : wanderer.encounter;
    }

    /// How the door stands now.
    [[nodiscard]] Fastening fastening_of(const Door& door) const {
        return explored.opened.contains(door.edge) ? Fastening::none : door.fastening;
    }
};

/// The blocks within `area`, with whole chambers and all that the map shows of them, but no contents.
inline KeyedLevel cropped(const KeyedLevel& level, Box area) {
    std::set<int> chambers;
    for (const Block& block : level.blocks) {
        if (block.chamber && area.holds(block.at)) chambers.insert(*block.chamber);
    }
    // The blocks of all notes stay, as their letters run on across the level.
    std::set<Point> noted;
    for (const Note& note : level.notes) noted.insert(note.at);

    KeyedLevel part{Level{.number = level.number, .entrance = level.entrance, .stairs = level.stairs},
                    {},
                    level.notes,
                    level.has_key,
                    {.numbers = level.plot.numbers, .passages = level.plot.passages},
                    {.opened = level.explored.opened, .party = level.explored.party}};
    std::ranges::copy_if(level.plot.furniture, std::back_inserter(part.plot.furniture),
                         [&](const Furniture& piece) { return chambers.contains(piece.chamber); });
    for (const Block& block : level.blocks) {
        if (area.holds(block.at) || (block.chamber && chambers.contains(*block.chamber)) ||
            noted.contains(block.at))
            part.blocks.push_back(block);
    }
    std::ranges::copy_if(level.doors, std::back_inserter(part.doors),
                         [&](const Door& door) { return area.holds(door.edge.at); });
    std::ranges::copy_if(level.exits, std::back_inserter(part.exits),
                         [&](Edge exit) { return area.holds(exit.at); });
    return part;
}

}  // namespace rpgtool
