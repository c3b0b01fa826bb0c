#pragma once

#include "adventure/plot.hpp"
#include "dungeon/level_graph.hpp"
#include "page/document.hpp"
#include "render/map/picture.hpp"
#include "render/map/text.hpp"
#include "render/provenance.hpp"
#include "stock/floor_plan.hpp"

// A dungeon as it is written, and each level's key: its chambers' contents, doors, stairs and notes.

namespace rpgtool {

/// An entry for each chamber, for forks and dead ends, for each place in a corridor that has a note, and for
/// the wanderers.
Key level_key(const KeyedLevel& level, Language language);

/// A row of the level's wanderers, under this label, and the stat lines of its foes.
std::vector<Fact> wanderer_facts(const KeyedLevel& level, const Wanderer& wanderer, const std::string& label,
                                 Language language);

enum class ExitsTold { if_fastened, with_where_they_lead };

class KeyWriter {
public:
    KeyWriter(const LevelGraph& ways, const KeyedLevel& level, Language language, ExitsTold exits);

    /// The entry for the chamber or corridor at this block.
    [[nodiscard]] KeyEntry entry_at(Point at) const;
    /// The line for a fork or a dead end.
    [[nodiscard]] std::string passage_text(const Passage& passage) const;
    /// "the north door of chamber 7".
    [[nodiscard]] std::string name_of_door(const Door& door) const;
    /// What the door's lock or catch looks like, and where its key or clue is. Empty for a plain door.
    [[nodiscard]] std::string lore_of(const Door& door) const;

private:
    void add_contents(KeyEntry& entry, const Contents& contents) const;
    void add_exits(KeyEntry& entry, Point at) const;
    void add_fastened_doors(KeyEntry& entry, Point at) const;
    [[nodiscard]] std::string exit_text(Edge exit, int which) const;
    [[nodiscard]] std::string destination_of(Edge exit) const;
    [[nodiscard]] std::string label(Phrase words) const;

    const LevelGraph& ways_;
    const KeyedLevel& level_;
    Language language_;
    ExitsTold exits_;
    std::map<Edge, const KeyOrClue*> opener_of_door_;
    std::multimap<int, const KeyOrClue*> openers_in_chamber_;
    std::map<Point, std::string> letters_;     ///< Of forks and dead ends.
    std::multimap<Point, const Note*> notes_;  ///< A chamber's notes are all under its first block.
};

/// "north", or for the second on that side "north 2".
std::string exit_name(Side side, int which, Language language);
/// In feet, or in the unit that the language has in their place.
double real_length(int squares, Language language);
/// "30 by 15 ft", or for a chamber that is no rectangle, its greatest extent.
std::string size_in_words(const LevelGraph& ways, int chamber, Language language);

struct DungeonStyle {
    Charset charset = Charset::unicode;
    int grid_px = 0;
    bool numbered_levels = false;
    bool has_cover = true;  ///< Only an adventure has one.
};

/// Writes all that the dungeon holds, so for players pass it through `player_view` first.
void write_dungeon(const Page& page, const Dungeon& dungeon, const DungeonStyle& style,
                   const Provenance& provenance);

/// `seed` is as one would type it.
Caption caption_of(const Dungeon& dungeon, const Level& level, const DungeonStyle& style,
                   const std::string& seed, Language language);

void write_dungeon_json(Json& json, const Dungeon& dungeon, const Provenance& provenance);
/// Each row of squares in turn: '#' for rock and '.' for floor.
void for_each_grid_row(const FloorPlan& plan, const std::function<void(std::string_view)>& visit);

// Documents for Foundry VTT's "Import Data", with every field of its version 12.

struct FoundryScene {
    std::string name;
    std::string picture;  ///< A path below Foundry's Data folder.
    int grid_px = 0;
    Language language = Language::english;
};

/// `level` is the game master's, as its doors say which are locked and secret.
void write_foundry_scene(Buffer& out, const KeyedLevel& level, const FoundryScene& scene);
/// A page for the plot, one for each level, and one for each chamber.
void write_foundry_journal(Buffer& out, const Dungeon& dungeon, const DungeonStyle& style, Language language);

}  // namespace rpgtool
