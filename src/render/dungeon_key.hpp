#pragma once

#include "dungeon/level_graph.hpp"
#include "page/document.hpp"
#include "stock/floor_plan.hpp"

// A level's key: what each chamber holds, and its doors, stairs and notes.

namespace rpgtool {

/// An entry for each chamber, for each place in a corridor that has a note, and for the wanderers.
Key level_key(const KeyedLevel& level, Language language);

enum class ExitsTold { if_fastened, with_where_they_lead };

class KeyWriter {
public:
    KeyWriter(const LevelGraph& ways, const KeyedLevel& level, Language language, ExitsTold exits);

    /// The entry for the chamber or corridor at this block.
    [[nodiscard]] KeyEntry entry_at(Point at) const;
    /// "the north door of chamber 7".
    [[nodiscard]] std::string name_of_door(const Door& door) const;
    /// What the door's lock or catch looks like, and where its key or clue is. Empty for a plain door.
    [[nodiscard]] std::string lore_of(const Door& door) const;

private:
    void add_contents(KeyEntry& entry, const Contents& contents) const;
    void add_exits(KeyEntry& entry, Point at) const;
    void add_fastened_doors(KeyEntry& entry, Point at) const;
    [[nodiscard]] std::string exit_text(Edge exit, int which) const;
    [[nodiscard]] std::vector<std::string> destinations_of(Edge exit) const;
    [[nodiscard]] std::string label(Phrase words) const;

    const LevelGraph& ways_;
    const KeyedLevel& level_;
    Language language_;
    ExitsTold exits_;
    std::map<Edge, const KeyOrClue*> opener_of_door_;
    std::multimap<int, const KeyOrClue*> openers_in_chamber_;
    std::multimap<Point, const Note*> notes_;  ///< A chamber's notes are all under its first block.
};

/// "north", or for the second on that side "north 2".
std::string exit_name(Side side, int which, Language language);
/// In feet, or in the unit that the language has in their place.
double real_length(int squares, Language language);
/// "30 by 15 ft", or for a chamber that is no rectangle, its greatest extent.
std::string size_in_words(const LevelGraph& ways, int chamber, Language language);

}  // namespace rpgtool
