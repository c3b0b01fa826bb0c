#pragma once

#include <map>
#include <string>

#include "stock/furniture.hpp"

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

enum class Threat { nuisance, fair, deadly };

inline std::span<const Named<Threat>> rows_for(Threat) {
    static constexpr auto rows = std::to_array<Named<Threat>>({
        {Threat::nuisance, "nuisance", phrase("nuisance")},
        {Threat::fair, "fair", phrase("fair fight")},
        {Threat::deadly, "deadly", phrase("deadly")},
    });
    return rows;
}

/// The rows, from 1, that gave a chamber its text; 0 for none.
struct DrawnRows {
    enum Part : std::size_t { place, impression, detail, treasure };
    std::array<std::size_t, 4> by_part{};
};

struct Contents {
    ContentsKind kind = ContentsKind::empty;
    std::string place;
    std::string impression;  ///< What the party sees or hears on entering.
    std::optional<std::string> detail;
    std::optional<std::string> treasure;
    DrawnRows rows{};  ///< So that the next chambers can avoid them.
    std::optional<Threat> threat = {};
};

/// By chamber id.
using LevelContents = std::map<int, Contents>;

struct Note {
    Point at;
    std::string text;
};

/// A level, and what only the game master knows of it.
struct KeyedLevel : Level {
    LevelContents contents;
    std::vector<Note> notes;
    bool has_key = true;  ///< Without one, a map has no numbers and marks no secret.
};

struct Dungeon {
    std::optional<std::string> title;
    std::vector<KeyedLevel> levels;
};

/// The blocks within `area`, with whole chambers and all that the map shows of them, but no contents.
KeyedLevel cropped(const KeyedLevel& level, Box area);

}  // namespace rpgtool
