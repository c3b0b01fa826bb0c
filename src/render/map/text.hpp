#pragma once

#include "page/document.hpp"
#include "stock/floor_plan.hpp"

namespace rpgtool {

enum class Charset { unicode, ascii };

/// A square takes two columns, or else one column and half a row.
enum class MapScale { full, small };

struct TextMapStyle {
    Charset charset = Charset::unicode;
    Language language = Language::english;
    /// In a game: where the party is, and the exits in the order that they are numbered.
    std::optional<Point> party;
    std::span<const Edge> numbered_exits;
};

/// In squares, with the rock around the edge.
Box text_map_bounds(const Level& level, const TextMapStyle& style);

/// The whole level as a figure in characters. The level must outlive it.
Figure text_figure(const KeyedLevel& level, const TextMapStyle& style);

/// A level in characters.
class TextMap {
public:
    /// `whole` is the bounds of the whole level, even if `plan` has only a part of it.
    TextMap(const FloorPlan& plan, const TextMapStyle& style, Box whole);

    void write(Box window, const TakeLine& take) const;
    /// If `columns` are too few, in strips one under another.
    void write_whole(std::optional<std::size_t> columns, const TakeLine& take) const;
    /// With no furniture, and only a letter for a door.
    void write_small(Box window, const TakeLine& take) const;
    /// Explains only the signs that are on this map.
    [[nodiscard]] std::vector<std::string> legend(MapScale scale) const;

private:
    struct Mark {
        std::string glyph;
        Ink ink;
    };

    [[nodiscard]] std::string_view sign(std::string_view unicode, std::string_view ascii) const {
        return style_.charset == Charset::unicode ? unicode : ascii;
    }
    void mark(Point square, std::string_view text, Ink ink);
    void small_mark(Point square, std::string_view text, Ink ink);
    void mark_at_both_scales(Point square, std::string_view text, Ink ink);
    void mark_door(const Door& door);
    [[nodiscard]] std::array<std::string_view, 2> ground(Point square) const;
    [[nodiscard]] bool has_thin_wall(Point square, Side side) const;
    [[nodiscard]] bool is_solid(Point square) const;

    const FloorPlan& plan_;
    TextMapStyle style_;
    Box whole_;
    std::map<std::pair<int, int>, Mark> marks_;  ///< By row and column.
    std::map<std::pair<int, int>, Mark> small_marks_;
};

}  // namespace rpgtool
