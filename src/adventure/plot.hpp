#pragma once

#include "npc/card.hpp"
#include "stock/key.hpp"

// A dungeon, and the story that an adventure gives it. All of it is text by now, and needs no theme.

namespace rpgtool {

struct ChamberAt {
    int level = 0;
    int chamber = 0;  ///< Its id.
    int number = 0;

    bool operator==(const ChamberAt&) const = default;
};

/// A row of Origins, Ruins, Plots or Factions. Later rows match its tag and read its columns, so it is kept
/// for rerolls.
struct StoryRow {
    std::string tag;
    std::map<std::string, std::string, std::less<>> columns;
};

struct Villain {
    CardLayout layout;
    std::string method;
    Npc npc;
    std::string plan;
    std::string sway;  ///< What would change their mind.
};

struct Faction {
    StoryRow story_row;
    std::string name;
    std::string text;
    std::vector<ChamberAt> chambers;  ///< None if there was no room for it, and it only wanders.
};

struct Rumour {
    std::string text;
    bool is_true = true;
    std::optional<ChamberAt> about = {};
};

struct Plot {
    std::string theme;
    StoryRow origin;
    StoryRow ruin;
    StoryRow scheme;  ///< The row of "Plots".
    std::string history;
    std::string hook;
    std::string goal;
    ChamberAt finale;
    Villain villain;
    std::array<Faction, 2> factions;
    std::vector<Rumour> rumours;
};

struct Party {
    int level = 0;
    Point at;
};

struct Dungeon {
    std::optional<std::string> title;
    std::vector<KeyedLevel> levels;
    std::optional<Plot> plot = {};
    std::optional<Party> party = {};  ///< If one walks it.
};

}  // namespace rpgtool
