#pragma once

#include "messages/names.hpp"

namespace rpgtool {

/// The kind of place that a map is drawn as. Each shipped theme has its own.
enum class Scenery { plain, crypt, mine, temple };

inline std::span<const Named<Scenery>> rows_for(Scenery) {
    static constexpr auto rows = std::to_array<Named<Scenery>>({
        {Scenery::plain, "plain"},
        {Scenery::crypt, "crypt"},
        {Scenery::mine, "mine"},
        {Scenery::temple, "temple"},
    });
    return rows;
}

/// Plain, unless that is the name of a shipped theme.
inline Scenery scenery_of(std::string_view theme) {
    const std::span<const Named<Scenery>> rows = rows_for(Scenery{});
    const auto found = std::ranges::find(rows, theme, &Named<Scenery>::name);
    return found == rows.end() ? Scenery::plain : found->id;
}

}  // namespace rpgtool
