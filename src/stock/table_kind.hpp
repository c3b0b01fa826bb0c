#pragma once

#include "messages/names.hpp"

// The tables of a theme; docs/themes.md says what each holds.

namespace rpgtool {

enum class TableKind {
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

struct TableKindRow {
    TableKind id;
    std::string_view name;
    std::string_view needed_columns = {};  ///< Besides its text, with spaces between.
    std::string_view other_columns = {};
    std::string_view value = {};  ///< The variable through which later entries read the picked row.
};

inline std::span<const TableKindRow> rows_for(TableKind) {
    static constexpr auto rows = std::to_array<TableKindRow>({
        {TableKind::titles, "Titles"},
        {TableKind::places, "Places", "", "Look"},
        {TableKind::impressions, "Impressions"},
        {TableKind::creatures, "Creatures", "", "Wanders"},
        {TableKind::traps, "Traps"},
        {TableKind::oddities, "Oddities"},
        {TableKind::treasure, "Treasure"},
        {TableKind::origins, "Origins", "", "Maker Emblem", "origin"},
        {TableKind::ruins, "Ruins", "", "", "ruin"},
        {TableKind::plots, "Plots", "", "Goal Minions", "plot"},
        {TableKind::factions, "Factions", "Name", "Members", "faction"},
        {TableKind::hooks, "Hooks"},
        {TableKind::finales, "Finales", "Sway Scene Prize"},
        {TableKind::views_of_rivals, "Views of rivals"},
        {TableKind::views_of_the_villain, "Views of the villain"},
        {TableKind::camps, "Camps"},
        {TableKind::patrols, "Patrols"},
        {TableKind::guards, "Guards"},
        {TableKind::errands, "Errands"},
        {TableKind::strays, "Strays"},
        {TableKind::keys, "Keys", "", "Lock"},
        {TableKind::secret_doors, "Secret doors", "", "Door"},
        {TableKind::signs, "Signs"},
        {TableKind::pointers, "Pointers"},
        {TableKind::rumours, "Rumours", "", "False"},
    });
    return rows;
}

constexpr bool is_for_a_plot(TableKind table_kind) {
    return table_kind >= TableKind::origins;
}

/// The other variables that an adventure gives its entries.
namespace given {
inline constexpr std::string_view villain = "villain";
inline constexpr std::string_view rival = "rival";
inline constexpr std::string_view way = "way";
inline constexpr std::string_view level = "level";
}  // namespace given

}  // namespace rpgtool
