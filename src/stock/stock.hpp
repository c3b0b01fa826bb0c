#pragma once

#include "stock/row_picker.hpp"

// What is in chambers and doors. A chamber takes two d6 for its kind and its treasure, and then text from a
// theme.

namespace rpgtool {

struct ChamberRoll {
    ContentsKind kind = ContentsKind::empty;
    bool has_treasure = false;
};

/// `number` is for the explanation.
ChamberRoll roll_chamber_kind(int number, Rng& rng);

/// The table for each part of a chamber's text. A part with no request stays empty.
struct ChamberRequest {
    ContentsKind kind = ContentsKind::empty;
    RowRequest place;
    std::optional<RowRequest> detail = {};
    std::optional<RowRequest> treasure = {};
};

/// For a chamber that has no part in a plot.
ChamberRequest request_for(ChamberRoll rolled, int depth, ChamberSize size);

/// Fills in the requested parts, and returns the furniture that their rows list.
std::vector<FurnitureRequest> describe(const ChamberRequest& request, RowPicker& picker, Contents& contents);
/// Stops the picker from repeating the rows that `request` gave earlier.
void mark_used(const ChamberRequest& request, const DrawnRows& rows, RowPicker& picker);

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

    [[nodiscard]] Scenery scenery() const { return theme_.scenery(); }
    [[nodiscard]] std::vector<Message> warnings() const { return theme_.warnings(); }

private:
    [[nodiscard]] Contents roll_contents(const Level& level, int chamber, const LevelContents& others,
                                         const LevelContents* above, Rng& rng) const;

    Theme theme_;
};

/// Rolls the doors from `first` on: locked on a 5, and secret on a 6 unless that would cut off the stairs.
void fasten_doors(Level& level, std::size_t first, Rng& rng);

}  // namespace rpgtool
