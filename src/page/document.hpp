#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "page/drawing.hpp"

// A result as people will read it, in no format yet. Its text is raw, and each format escapes it.

namespace rpgtool {

/// What a terminal may colour. The values are its codes.
enum class Ink { plain = 0, strong = 1, faint = 2, bad = 31, good = 32, warm = 33, cool = 36 };

struct Inked {
    std::string text;
    Ink ink = Ink::plain;
    bool also_strong = false;
};

/// One line of text, in parts of different inks.
struct Line {
    std::vector<Inked> parts;

    Line() = default;
    explicit Line(std::string_view text, Ink ink = Ink::plain) { add(text, ink); }

    Line& add(std::string_view text, Ink ink = Ink::plain) {
        if (text.empty() && ink == Ink::plain) return *this;
        if (ink == Ink::plain && !parts.empty() && parts.back().ink == Ink::plain) {
            parts.back().text += text;
        } else {
            parts.push_back({std::string(text), ink});
        }
        return *this;
    }

    Line& add(const Line& more) {
        for (const Inked& part : more.parts) add(part.text, part.ink);
        return *this;
    }

    /// Without its inks.
    [[nodiscard]] std::string text() const {
        std::string all;
        for (const Inked& part : parts) all += part.text;
        return all;
    }
};

/// Running text, which is wrapped to fit.
struct Paragraph {
    std::string text;
    Ink ink = Ink::plain;
};

struct Subheading {
    std::string text;
};

struct Fact {
    std::string label;
    std::string value;
    std::int64_t boxes = 0;  ///< Tick boxes, for a printed card.
    std::int64_t points_a_box = 1;
    std::int64_t ticked = 0;  ///< How many of the boxes.
    bool is_in_dots = false;
    bool is_a_stat_line = false;
    // These two are for a screen.
    Ink ink = Ink::plain;
    bool is_current = false;
};

/// With boxes for so many points. A long track gets a box for every 5, or every 10, 50 and so on.
inline Fact with_boxes(Fact fact, std::int64_t points, std::int64_t ticked_points = 0) {
    constexpr std::int64_t most_boxes = 100;
    if (points <= 0) return fact;
    for (bool by_five = true; (points - 1) / fact.points_a_box >= most_boxes; by_five = !by_five)
        fact.points_a_box *= by_five ? 5 : 2;
    fact.boxes = (points - 1) / fact.points_a_box + 1;
    fact.ticked =
        ticked_points >= points ? fact.boxes : std::max<std::int64_t>(ticked_points, 0) / fact.points_a_box;
    return fact;
}

enum class FactsLayout {
    scores,  ///< A few short numbers, side by side and large.
    tracks,  ///< Numbers that change in play.
    list,    ///< One under another.
};

struct Facts {
    FactsLayout layout = FactsLayout::list;
    std::vector<Fact> facts;
};

/// The first row is the header. The first column is set left, and the others right.
struct TextTable {
    std::vector<std::vector<std::string>> rows;
    std::size_t gap = 2;
};

struct Bar {
    std::string label;
    double exactly = 0;
    std::optional<std::string> fraction;
    std::optional<double> at_least;
};

struct Chart {
    std::string title;
    std::vector<Bar> bars;
    std::vector<std::string> notes;
};

/// Columns of bars, side by side on one scale.
struct BarTable {
    struct Cell {
        std::string figure;  ///< Empty for what cannot happen.
        std::string fraction;
        double length = 0;  ///< From 0 to 1.
    };

    struct Column {
        std::string heading;
        std::vector<Cell> cells = {};  ///< One for each label.
    };

    std::string title;
    std::string corner = {};  ///< The heading of the labels.
    std::vector<std::string> labels = {};
    std::vector<Column> columns = {};
    std::vector<std::string> notes = {};
};

using TakeLine = std::function<void(const Line&)>;

/// A map. A format calls for the version that it needs, and the others are never worked out.
struct Figure {
    /// In characters, within so many columns if there is a limit.
    std::function<void(std::optional<std::size_t> columns, const TakeLine&)> lines;
    std::function<std::vector<std::string>()> legend = [] { return std::vector<std::string>{}; };
    std::function<Drawing()> drawing = {};
    std::function<Walls()> walls = {};
    int grid_px = 0;
};

/// One place on a map.
struct KeyEntry {
    std::optional<int> number;
    std::string heading;
    std::string lead;  ///< To be read aloud.
    std::vector<Fact> facts;

    [[nodiscard]] bool is_blank() const { return lead.empty() && facts.empty(); }
};

struct Key {
    std::vector<KeyEntry> entries;
    bool is_wordy = false;  ///< If so, a printed key flows round its map, in type that suits its length.
};

/// Markdown and HTML have no Line, TextTable, Chart or BarTable.
using Part =
    std::variant<Line, Paragraph, Subheading, Facts, TextTable, Chart, BarTable, Figure, KeyEntry, Key>;

struct Heading {
    std::string title;
    std::optional<std::string> subtitle;
    std::string aside;  ///< Only for a terminal.
};

enum class SectionKind {
    plain,
    card,      ///< Several share a printed page.
    sheet,     ///< It has a printed page to itself.
    cover,     ///< A sheet with no map.
    handouts,  ///< A sheet of entries to cut out.
    screen,    ///< Those of a document fill a screen, and a browser keeps them up to date.
};

struct Section {
    SectionKind kind = SectionKind::plain;
    std::optional<Heading> heading;
    std::vector<Part> parts;
    std::string source;      ///< The seed, as one would type it.
    bool set_apart = false;  ///< Whether it has an empty line above it.
};

/// A batch is one document, written a record at a time.
struct Document {
    std::vector<Section> sections;
    std::string title = {};
    bool starts_here = true;  ///< False for each record after the first.

    /// All its parts of one type, for a format that can show only those.
    template <class Type>
    [[nodiscard]] std::vector<Type> all() const {
        std::vector<Type> found;
        for (const Section& section : sections) {
            for (const Part& part : section.parts) {
                if (const auto* const wanted = std::get_if<Type>(&part)) found.push_back(*wanted);
            }
        }
        return found;
    }
};

}  // namespace rpgtool
