#pragma once

#include "messages/names.hpp"

namespace rpgtool {

/// The kind of story that an adventure is.
enum class StoryShape { scheme, lair, rescue, theft };

struct StoryShapeRow {
    StoryShape id;
    std::string_view name;
    Phrase words;
    Phrase sway;          ///< The label of what gets round the villain.
    int guard_posts = 1;  ///< On a level, at most.
    bool has_a_clock = false;
};

inline std::span<const StoryShapeRow> rows_for(StoryShape) {
    static constexpr auto rows = std::to_array<StoryShapeRow>({
        {StoryShape::scheme, "scheme", phrase("A scheme to stop"), phrase("Swayed by")},
        {StoryShape::lair, "lair", phrase("A monster's lair"), phrase("Weakness")},
        {StoryShape::rescue, "rescue", phrase("A rescue against the clock"), phrase("Swayed by"), 1, true},
        {StoryShape::theft, "theft", phrase("A theft"), phrase("Distracted by"), 2, true},
    });
    return rows;
}

}  // namespace rpgtool
