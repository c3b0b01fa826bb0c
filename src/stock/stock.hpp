#pragma once

#include "stock/key.hpp"
#include "table/library.hpp"
#include "text/language.hpp"

namespace rpgtool {

/// The tables that stocking rolls on.
enum class Topic { titles, places, impressions, creatures, traps, oddities, treasure };

inline std::span<const Named<Topic>> rows_for(Topic) {
    static constexpr auto rows = std::to_array<Named<Topic>>({
        {Topic::titles, "Titles"},
        {Topic::places, "Places"},
        {Topic::impressions, "Impressions"},
        {Topic::creatures, "Creatures"},
        {Topic::traps, "Traps"},
        {Topic::oddities, "Oddities"},
        {Topic::treasure, "Treasure"},
    });
    return rows;
}

/// Fills chambers and fastens doors, from the built-in tables or the user's in their place.
class Stocker {
public:
    Stocker(Files& files, Language language, const std::optional<std::filesystem::path>& own_tables);

    /// Every level's chambers and doors, and then the title.
    void stock(Dungeon& dungeon, Rng& rng) const;
    /// The chambers that are newer than all in `contents`, and the doors from `first_door` on.
    void stock(Level& level, std::map<int, Contents>& contents, std::size_t first_door, Rng& rng) const;
    [[nodiscard]] std::string title(Rng& rng) const;

    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    [[nodiscard]] Contents roll_contents(int depth, int chamber, const std::map<int, Contents>& earlier,
                                         Rng& rng) const;
    [[nodiscard]] TableUse table_for(Topic topic, int depth) const;

    Language language_;
    TableLibrary library_;
    std::map<Topic, std::map<int, Table*>> tables_;  ///< By topic, and by the first level that each serves.
    std::vector<std::string> warnings_;
};

/// Rolls the doors from `first` on: locked on a 5, and secret on a 6 unless that would cut off the stairs.
void fasten_doors(Level& level, std::size_t first, Rng& rng);

}  // namespace rpgtool
