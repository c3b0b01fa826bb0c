#pragma once

#include "adventure/plot.hpp"
#include "page/document.hpp"

// An adventure's pages, other than those of its levels.

namespace rpgtool {

/// Its premise, villain, factions and rumours, and what its odds assume.
Section cover_of(const Plot& plot, const Dungeon& dungeon, Language language);
Section town_page(const Town& town, const Dungeon& dungeon, Language language);
/// It has no parts if the key quotes nothing.
Section handouts_of(const Dungeon& dungeon, Language language);

/// The rumour, who tells it, whether it is true, and the chamber that it is about.
std::string rumour_text(const Rumour& rumour, Language language);

}  // namespace rpgtool
