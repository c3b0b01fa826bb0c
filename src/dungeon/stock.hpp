#pragma once

#include "dungeon/key.hpp"
#include "table/library.hpp"
#include "text/language.hpp"

namespace rpgtool {

/// Fills chambers and fastens doors, from the built-in tables or the user's in their place.
class Stocker {
public:
    Stocker(Files& files, Language language, const std::optional<std::filesystem::path>& own_tables);

    /// Every level's chambers and doors, and then the title.
    void stock(Dungeon& dungeon, Rng& rng) const;
    /// The chambers that have no contents yet, and the doors from `first_door` on.
    void stock(KeyedLevel& level, std::size_t first_door, Rng& rng) const;
    [[nodiscard]] std::string title(Rng& rng) const;

    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    enum class Topic { titles, places, impressions, creatures, traps, oddities, treasure };

    [[nodiscard]] Contents roll_contents(const KeyedLevel& level, int chamber, Rng& rng) const;
    [[nodiscard]] TableUse table_for(Topic topic, int depth) const;

    TableLibrary library_;
    std::array<std::map<int, Table*>, 7> tables_;  ///< By topic, and by the first level that each serves.
    std::vector<std::string> warnings_;
};

/// Rolls the doors from `first` on: locked on a 5, and secret on a 6 unless that would cut off the stairs.
void fasten_doors(Level& level, std::size_t first, Rng& rng);

}  // namespace rpgtool
