#pragma once

#include <span>
#include <string_view>

#include "messages/names.hpp"

// The output formats. Each has a file in formats/.

namespace rpgtool {

struct Document;
struct Page;

/// `quiet` is bare values.
enum class Format { text, json, csv, markdown, html, svg, png, uvtt, foundry, quiet };

/// What sort of thing a format is. Writers go by this, and so do commands in what they offer.
enum class Medium {
    json,
    csv,
    bare,
    folder,  ///< Several files of a dungeon, for the game master's tabletop.
    // These are written from a Document.
    terminal,
    markup,    ///< Pages with headings.
    vector,    ///< Charts, or one map.
    bitmap,    ///< One map.
    tabletop,  ///< One map with its walls, which players will see.
};

struct OutputFormat {
    Format id;
    std::string_view name;
    std::span<const std::string_view> extensions;
    Medium medium;
    void (*write)(const Page&, const Document&) = nullptr;
    void (*end)(const Page&) = nullptr;  ///< After the last of a document.
    bool maps_in_characters = false;
    int grid_px = 70;  ///< Unless the user says.
};

std::span<const OutputFormat> rows_for(Format);

/// Whether a file of this sort holds one map only.
constexpr bool is_picture(Medium medium) {
    return medium == Medium::vector || medium == Medium::bitmap || medium == Medium::tabletop;
}

}  // namespace rpgtool
