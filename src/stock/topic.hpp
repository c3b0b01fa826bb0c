#pragma once

#include "messages/names.hpp"

// The tables of a theme; docs/themes.md says what each holds.

namespace rpgtool {

enum class Topic {
    titles,
    places,
    impressions,
    creatures,
    traps,
    oddities,
    treasure,
    // These are for a plot.
    origins,
    ruins,
    plots,
    factions,
    hooks,
    finales,
    views_of_rivals,
    views_of_the_villain,
    camps,
    patrols,
    guards,
    errands,
    strays,
    keys,
    secret_doors,
    signs,
    pointers,
    rumours
};

struct TopicRow {
    Topic id;
    std::string_view name;
    std::string_view needed_columns = {};  ///< Besides its text, with spaces between.
    std::string_view other_columns = {};
    std::string_view value = {};  ///< The variable through which later entries read the picked row.
};

inline std::span<const TopicRow> rows_for(Topic) {
    static constexpr auto rows = std::to_array<TopicRow>({
        {Topic::titles, "Titles"},
        {Topic::places, "Places", "", "Look"},
        {Topic::impressions, "Impressions"},
        {Topic::creatures, "Creatures", "", "Wanders"},
        {Topic::traps, "Traps"},
        {Topic::oddities, "Oddities"},
        {Topic::treasure, "Treasure"},
        {Topic::origins, "Origins", "", "Maker Emblem", "origin"},
        {Topic::ruins, "Ruins", "", "", "ruin"},
        {Topic::plots, "Plots", "", "Goal Minions", "plot"},
        {Topic::factions, "Factions", "Name", "Members", "faction"},
        {Topic::hooks, "Hooks"},
        {Topic::finales, "Finales", "Sway Scene Prize"},
        {Topic::views_of_rivals, "Views of rivals"},
        {Topic::views_of_the_villain, "Views of the villain"},
        {Topic::camps, "Camps"},
        {Topic::patrols, "Patrols"},
        {Topic::guards, "Guards"},
        {Topic::errands, "Errands"},
        {Topic::strays, "Strays"},
        {Topic::keys, "Keys", "", "Lock"},
        {Topic::secret_doors, "Secret doors", "", "Door"},
        {Topic::signs, "Signs"},
        {Topic::pointers, "Pointers"},
        {Topic::rumours, "Rumours", "", "False"},
    });
    return rows;
}

constexpr bool is_for_a_plot(Topic topic) {
    return topic >= Topic::origins;
}

/// The other variables that an adventure gives its entries.
namespace given {
inline constexpr std::string_view villain = "villain";
inline constexpr std::string_view rival = "rival";
inline constexpr std::string_view way = "way";
inline constexpr std::string_view level = "level";
}  // namespace given

}  // namespace rpgtool
