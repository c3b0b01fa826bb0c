#pragma once

#include "stock/chamber.hpp"

namespace rpgtool {

/// Fills chambers and fastens doors, with no plot.
class Stocker {
public:
    Stocker(Files& files, Language language, const ThemeChoice& choice) : theme_(files, language, choice) {}

    /// Every level's chambers and doors.
    void stock(std::vector<KeyedLevel>& levels, Rng& rng) const;
    /// The chambers that are newer than all in `contents`, and the doors from `first_door` on. `above` is
    /// what the level before has, if there is one.
    void stock(Level& level, LevelContents& contents, std::size_t first_door, Rng& rng,
               const LevelContents* above = nullptr) const;
    void reroll(KeyedLevel& level, int chamber, Rng& rng) const;
    [[nodiscard]] std::string title(Rng& rng) const;

    [[nodiscard]] std::vector<Message> warnings() const { return theme_.warnings(); }

private:
    [[nodiscard]] Contents roll_contents(const Level& level, int chamber, const LevelContents& others,
                                         const LevelContents* above, Rng& rng) const;

    Theme theme_;
};

/// Rolls the doors from `first` on: locked on a 5, and secret on a 6 unless that would cut off the stairs.
void fasten_doors(Level& level, std::size_t first, Rng& rng);

}  // namespace rpgtool
