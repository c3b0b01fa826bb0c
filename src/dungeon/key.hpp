#pragma once

#include <map>
#include <string>

#include "dungeon/grid.hpp"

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

struct Contents {
    ContentsKind kind = ContentsKind::empty;
    std::string place;
    std::string impression;  ///< What the party sees or hears on entering.
    std::optional<std::string> detail;
    std::optional<std::string> treasure;
};

struct Note {
    Point at;
    std::string text;
};

/// A level, and what only the game master knows of it.
struct KeyedLevel : Level {
    std::map<int, Contents> contents;  ///< By chamber id.
    std::vector<Note> notes;
};

struct Dungeon {
    std::optional<std::string> title;
    std::vector<KeyedLevel> levels;
};

enum class View { gm, player };

inline std::span<const Named<View>> rows_for(View) {
    static constexpr auto rows = std::to_array<Named<View>>({
        {View::gm, "gm"},
        {View::player, "player"},
    });
    return rows;
}

/// Without the key. A secret door is plain wall, and what lies only behind it is left out.
KeyedLevel player_view(const Level& level);

}  // namespace rpgtool
