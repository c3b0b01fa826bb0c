#pragma once

#include "npc/card.hpp"
#include "stock/key.hpp"
#include "stock/shape.hpp"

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

    /// Empty if it has none of that name.
    [[nodiscard]] std::string column(std::string_view name) const {
        const auto found = columns.find(name);
        return found != columns.end() ? found->second : "";
    }
};

/// Someone from a sheet, with all that their card needs.
struct CastMember {
    CardLayout layout;
    std::string method;
    Npc npc;
};

struct Villain : CastMember {
    std::string plan;
    std::string sway;  ///< What would change their mind, or for a beast its weakness.
};

struct Faction {
    StoryRow story_row;
    std::string name;
    std::string text;
    std::vector<ChamberAt> chambers;  ///< None if there was no room for it, and it only wanders.
    std::string description = {};     ///< The start of its text, which holds in a sequel too.
    bool has_returned = false;        ///< From the adventure before.
};

struct Rumour {
    std::string text;
    bool is_true = true;
    std::optional<ChamberAt> about = {};
    std::string teller = {};
};

/// The time that a rescue has, or the alarm of a theft.
struct PlotClock {
    std::string name;
    int size = 0;
    std::string text;                   ///< What fills it.
    std::array<std::string, 3> stages;  ///< What happens as each third is filled.

    [[nodiscard]] int start_of(std::size_t stage) const { return size / 3 * static_cast<int>(stage + 1); }
};

/// What one of the town's people has to do with the plot.
struct TownPart {
    std::string name;
    std::string text;
    std::optional<ChamberAt> trace = {};
};

struct Town {
    std::string name;
    std::string text;
    std::string inn;
    std::string shop;
    std::vector<CastMember> people;
    TownPart patron;
    TownPart mourner;
    TownPart traitor;
    std::string lost;  ///< The name of the one whom the mourner has lost.
    std::vector<std::string> road;
    std::map<std::string, std::string> old_traitors = {};  ///< With the villain whom each served.
};

/// Whom the foes were fitted to.
struct FittedParty {
    std::string group;  ///< As --for had it.
    std::vector<std::string> names;
    std::string game;  ///< Its title.
    std::vector<std::string> assumptions;
};

/// What a sequel is not to repeat: all that this adventure used, and those before it.
struct UsedUp {
    /// By theme, and then by table.
    std::map<std::string, std::map<std::string, std::vector<std::size_t>, std::less<>>, std::less<>> rows;
    std::vector<std::string> words;  ///< From people's sheets.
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
    StoryShape shape = StoryShape::scheme;
    std::optional<PlotClock> clock = {};
    std::optional<Town> town = {};
    std::optional<FittedParty> fitted_to = {};
    std::string after = {};  ///< The title of the adventure that this is the sequel to.
    UsedUp used = {};

    /// Null if neither holds it.
    [[nodiscard]] const Faction* faction_in(ChamberAt chamber) const {
        for (const Faction& faction : factions) {
            if (std::ranges::count(faction.chambers, chamber) > 0) return &faction;
        }
        return nullptr;
    }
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

    /// It has no foes if that level or that chamber is not here.
    [[nodiscard]] const Encounter& encounter_at(ChamberAt at) const {
        static const Encounter nobody;
        const auto level = std::ranges::find(levels, at.level, &Level::number);
        if (level == levels.end()) return nobody;
        const auto found = level->contents.find(at.chamber);
        return found != level->contents.end() ? found->second.encounter : nobody;
    }
};

}  // namespace rpgtool
