#pragma once

#include "page/page.hpp"
#include "stock/floor_plan.hpp"

// A level in characters.

namespace rpgtool {

enum class Charset { unicode, ascii };

struct TextMapStyle {
    Charset charset = Charset::unicode;
    Language language = Language::english;
    /// In a game: where the party is, and the exits in the order that they are numbered.
    std::optional<Point> party;
    std::span<const Edge> numbered_exits;
};

/// The whole level as a figure in characters. The level must outlive it.
Figure text_figure(const KeyedLevel& level, const TextMapStyle& style);

/// The text that goes under a map, which may depend on the squares that are shown.
using TextUnderMap = std::function<std::vector<Part>(Box window)>;

/// The map around a block. On a terminal, or if the level is large, it is cut so that it and the text fit.
void write_turn(const Page& page, const KeyedLevel& level, const TextMapStyle& style, Point focus,
                const TextUnderMap& text);
/// The whole level and its legend. On a terminal it is drawn smaller, and then cut, until it fits.
void write_level_map(const Page& page, const KeyedLevel& level, const TextMapStyle& style);

}  // namespace rpgtool
